-- The vault, format 2, as the steps that lead to it from format 1, whose units it keeps.
--
-- SQLite cannot add a foreign key to a table, so one that gains any is made anew and filled from
-- the old. No table lists the transactions: a transaction is the sightings that share its id.

-- What the banks said.

ALTER TABLE imports ADD folder TEXT NOT NULL DEFAULT '';  -- Where its file lay, as an absolute path.
CREATE INDEX imports_by_file ON imports (file_hash);
ALTER TABLE descriptors ADD activity INTEGER NOT NULL DEFAULT 0;  -- As in core/activity.hpp.

ALTER TABLE statements RENAME TO old_statements;
CREATE TABLE statements (
  id INTEGER PRIMARY KEY,
  import_id INTEGER NOT NULL REFERENCES imports,
  account_id INTEGER NOT NULL REFERENCES accounts,
  number_hash INTEGER NOT NULL,
  last_four TEXT NOT NULL,
  number_digits INTEGER NOT NULL,   -- How many the file showed; a masked number has few.
  bank_hash INTEGER NOT NULL,
  holder_names TEXT NOT NULL,       -- One to a line.
  from_day INTEGER,
  to_day INTEGER,
  is_period_stated INTEGER NOT NULL,
  opening INTEGER,
  closing INTEGER,
  closing_day INTEGER,
  row_total INTEGER NOT NULL,
  stated_type TEXT NOT NULL,        -- As the file has these two, whatever the owner has set since.
  stated_currency TEXT NOT NULL,
  service TEXT NOT NULL,            -- Our name for a wallet or a processor.
  local_hash INTEGER NOT NULL,      -- Of the number without the bank's code.
  routed_hash INTEGER NOT NULL,     -- Of the bank's code and that number.
  writing INTEGER NOT NULL          -- What it showed of a currency that it did not name.
);
-- Format 1 did not note dollar signs, so a guess of dollars is taken to have had them.
INSERT INTO statements
  SELECT s.*, '', number_hash, 0, currency = 'USD'
  FROM old_statements s JOIN accounts a ON a.id = account_id;
DROP TABLE old_statements;

-- A row as one statement showed it. The descriptor has no foreign key, which would need an index
-- as large as this table. It is checked on loading.
ALTER TABLE sightings RENAME TO old_sightings;
CREATE TABLE sightings (
  transaction_id INTEGER NOT NULL,
  statement_id INTEGER NOT NULL REFERENCES statements ON DELETE CASCADE,
  day INTEGER NOT NULL,
  amount INTEGER NOT NULL,
  descriptor_id INTEGER NOT NULL,
  id_hash INTEGER NOT NULL,
  days_to_post INTEGER NOT NULL,    -- From the purchase to `day`; 0 if the file did not say.
  PRIMARY KEY (statement_id, transaction_id)
) WITHOUT ROWID;
INSERT INTO sightings SELECT *, 0 FROM old_sightings ORDER BY statement_id, transaction_id;
DROP TABLE old_sightings;

-- The shares of a row, such as a fee in a column of its own, in the file's order.
CREATE TABLE parts (
  transaction_id INTEGER NOT NULL,
  statement_id INTEGER NOT NULL,
  amount INTEGER NOT NULL,
  activity INTEGER NOT NULL,
  bank_category TEXT NOT NULL,
  FOREIGN KEY (statement_id, transaction_id) REFERENCES sightings
    ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX parts_by_sighting ON parts (statement_id, transaction_id);

-- Rows with one link belong together, as the legs of a conversion do.
CREATE TABLE links (
  transaction_id INTEGER NOT NULL,
  statement_id INTEGER NOT NULL,
  link_hash INTEGER NOT NULL,
  PRIMARY KEY (statement_id, transaction_id),
  FOREIGN KEY (statement_id, transaction_id) REFERENCES sightings
    ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

-- A bank's withdrawal of a row that it sent before.
ALTER TABLE corrections RENAME TO old_corrections;
CREATE TABLE corrections (
  statement_id INTEGER NOT NULL REFERENCES statements ON DELETE CASCADE,
  corrected_hash INTEGER NOT NULL,
  day INTEGER NOT NULL,
  replacement_id INTEGER NOT NULL,  -- 0 if the row is deleted.
  amount INTEGER NOT NULL           -- Of a deleted row; 0 if the bank did not say.
);
INSERT INTO corrections SELECT * FROM old_corrections;
DROP TABLE old_corrections;

-- What --skip-bad-rows left out of an import.
CREATE TABLE skipped_rows (
  import_id INTEGER PRIMARY KEY REFERENCES imports,
  row_count INTEGER NOT NULL,
  is_uncounted INTEGER NOT NULL,    -- A part of the file is missing, with any number of rows.
  is_at_edge INTEGER NOT NULL       -- So they may be dated outside the rows that were read.
);
INSERT INTO skipped_rows
  SELECT import_id, json_extract(value, '$[0]'), json_extract(value, '$[1]'),
    json_extract(value, '$[2]')
  FROM answers WHERE flag = 'loss';
DELETE FROM answers WHERE flag = 'loss';

-- Each IBAN that a row names, by its other forms, since it may be of one of the owner's accounts.
CREATE TABLE ibans (
  iban_hash INTEGER PRIMARY KEY,
  local_hash INTEGER NOT NULL,
  routed_hash INTEGER NOT NULL
);

-- What `undo` removed, as hashes, so that the same rows get the same account and ids again.

CREATE TABLE undone_statements (
  account_id INTEGER NOT NULL REFERENCES accounts,
  file_hash BLOB NOT NULL,
  number_hash INTEGER NOT NULL,
  number_digits INTEGER NOT NULL,
  stated_type TEXT NOT NULL,
  stated_currency TEXT NOT NULL
);
INSERT INTO undone_statements
  SELECT id, x'', former_number_hash, 99, 'unknown', currency FROM accounts
  WHERE former_number_hash != 0;
CREATE TABLE new_accounts (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  is_named_by_owner INTEGER NOT NULL,
  type TEXT NOT NULL,
  currency TEXT NOT NULL,
  is_currency_assumed INTEGER NOT NULL,
  is_hidden INTEGER NOT NULL
);
INSERT INTO new_accounts
  SELECT id, name, is_named_by_owner, type, currency, is_currency_assumed, is_hidden FROM accounts;
DROP TABLE accounts;
ALTER TABLE new_accounts RENAME TO accounts;

CREATE TABLE undone_rows (
  transaction_id INTEGER NOT NULL,
  text_hash INTEGER NOT NULL,
  day_and_amount_hash INTEGER NOT NULL,
  account_id INTEGER NOT NULL REFERENCES accounts,
  import_id INTEGER NOT NULL REFERENCES imports,
  PRIMARY KEY (transaction_id, text_hash)
) WITHOUT ROWID;

-- Accounts that were made one. The one that went keeps its row in `accounts`.

CREATE TABLE merges (
  id INTEGER PRIMARY KEY,
  account_id INTEGER NOT NULL UNIQUE REFERENCES accounts,
  into_id INTEGER NOT NULL REFERENCES accounts,
  last_import INTEGER NOT NULL,     -- The newest at the time.
  is_by_import INTEGER NOT NULL     -- That import made the merge, and not the owner.
);

CREATE TABLE merged_statements (
  statement_id INTEGER NOT NULL REFERENCES statements ON DELETE CASCADE,
  merge_id INTEGER NOT NULL REFERENCES merges ON DELETE CASCADE,
  PRIMARY KEY (statement_id, merge_id)
) WITHOUT ROWID;

-- A transaction that both had, with the id that it has since; or a cash entry, with its own.
CREATE TABLE merged_transactions (
  merge_id INTEGER NOT NULL REFERENCES merges ON DELETE CASCADE,
  transaction_id INTEGER NOT NULL,
  into_id INTEGER NOT NULL,
  PRIMARY KEY (merge_id, transaction_id)
) WITHOUT ROWID;

-- Format 1 kept an import's merges as JSON, and deleted the account that went.
CREATE TEMP TABLE old_merges AS
  SELECT rowid AS id, import_id, value, json_extract(value, '$.id') AS account_id,
    json_extract(value, '$.into') AS into_id
  FROM answers WHERE flag = 'merge';
DELETE FROM answers WHERE flag = 'merge';
DELETE FROM old_merges WHERE account_id NOT IN (
  WITH RECURSIVE held(id) AS (
    SELECT id FROM accounts UNION SELECT account_id FROM old_merges JOIN held ON held.id = into_id)
  SELECT id FROM held);
INSERT INTO accounts
  SELECT account_id, json_extract(value, '$.name'), json_extract(value, '$.is_named_by_owner'),
    json_extract(value, '$.type'), json_extract(value, '$.currency'),
    json_extract(value, '$.is_currency_assumed'), 0
  FROM old_merges;
INSERT INTO merges SELECT id, account_id, into_id, import_id, 1 FROM old_merges;
-- The id of an undone statement may have gone to a later import's.
INSERT INTO merged_statements
  SELECT s.id, m.id FROM old_merges m, json_each(m.value, '$.moved') moved
  JOIN statements s ON s.id = moved.value AND s.import_id < m.import_id;
INSERT INTO merged_transactions
  SELECT m.id, cash.value, cash.value FROM old_merges m, json_each(m.value, '$.cash') cash;
DROP TABLE old_merges;

-- What the owner said.

-- An account still answers to these.
CREATE TABLE former_names (
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  account_id INTEGER NOT NULL REFERENCES accounts
);

ALTER TABLE cash_entries RENAME TO old_cash_entries;
CREATE TABLE cash_entries (
  transaction_id INTEGER PRIMARY KEY,
  account_id INTEGER NOT NULL REFERENCES accounts,
  day INTEGER NOT NULL,
  amount INTEGER NOT NULL,
  descriptor_id INTEGER NOT NULL,
  category TEXT NOT NULL
);
INSERT INTO cash_entries SELECT * FROM old_cash_entries;
DROP TABLE old_cash_entries;

-- How a party is known again: by its key, and by each descriptor that was ever its own.
ALTER TABLE party_anchors RENAME TO old_party_anchors;
CREATE TABLE party_anchors (
  anchor_hash INTEGER PRIMARY KEY,
  party_id INTEGER NOT NULL REFERENCES parties
);
INSERT INTO party_anchors SELECT * FROM old_party_anchors;
DROP TABLE old_party_anchors;

-- The exact text that the owner approved. A party that format 1 showed has none until it is next
-- published.
ALTER TABLE parties ADD approved_text TEXT;
ALTER TABLE parties ADD name_hash INTEGER NOT NULL DEFAULT 0;  -- Of a name that must stay out of view.

-- Each reason for which a party was hidden, kept until the owner releases it.
CREATE TABLE party_holds (
  party_id INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
  cause INTEGER NOT NULL,           -- 0 an account, 1 a category, 2 a person by rule, 3 sensitive
  subject TEXT NOT NULL,            -- The account's id or the category's name.
  PRIMARY KEY (party_id, cause, subject)
) WITHOUT ROWID;

-- The conditions under which a row has a tag. A transaction's or an account's id stays as it was
-- typed, here and below, and is followed through merges on loading.
CREATE TABLE tag_rules (
  id INTEGER PRIMARY KEY,
  place INTEGER NOT NULL,           -- A later rule outranks an earlier one.
  tag TEXT NOT NULL,
  party_id INTEGER REFERENCES parties,
  pattern TEXT,
  transaction_id INTEGER,
  account_id INTEGER REFERENCES accounts,
  from_day INTEGER,
  to_day INTEGER,
  is_exception INTEGER NOT NULL
);

CREATE TABLE split_lines (
  transaction_id INTEGER NOT NULL,
  place INTEGER NOT NULL,           -- From 0.
  category TEXT NOT NULL,           -- Here and in a rule, it may be "category/subcategory".
  amount INTEGER NOT NULL,
  UNIQUE (transaction_id, place)
);

-- These are listed though they have no statement.
CREATE TABLE added_accounts (account_id INTEGER PRIMARY KEY REFERENCES accounts);

CREATE TABLE stated_balances (
  account_id INTEGER NOT NULL REFERENCES accounts,
  day INTEGER NOT NULL,
  amount INTEGER NOT NULL,
  UNIQUE (account_id, day)
);

-- One unit of `base` cost numerator / denominator units of `quote`.
CREATE TABLE rates (
  base TEXT NOT NULL,
  quote TEXT NOT NULL,
  day INTEGER NOT NULL,
  numerator INTEGER NOT NULL CHECK (numerator > 0),
  denominator INTEGER NOT NULL CHECK (denominator > 0),
  is_typed INTEGER NOT NULL,        -- Otherwise it came from a file.
  PRIMARY KEY (base, quote, day)
) WITHOUT ROWID;
