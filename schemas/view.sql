-- All that a model can ever see. Columns and tables may be added; none may change or go.
-- Dates are YYYY-MM-DD. Every *_cents column is in minor units, and money out is negative.

-- One row.
CREATE TABLE ledger (
  vault_id TEXT NOT NULL,         -- Tells one vault from another; derived from nothing private.
  revision INTEGER NOT NULL,      -- Of the vault that this was published from.
  program_version TEXT NOT NULL,
  privacy TEXT NOT NULL,          -- standard or strict
  last_import INTEGER NOT NULL,   -- The newest import's sequence number; 0 before the first.
  bookmark INTEGER NOT NULL       -- The last import that the owner acknowledged; 0 if none.
);

CREATE TABLE accounts (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  type TEXT NOT NULL,             -- checking, savings, credit_card, loan, investment, cash, wallet,
  currency TEXT NOT NULL,         -- asset or unknown
  balance_cents INTEGER,          -- NULL unless one was stated. Money owed is negative.
  balance_date TEXT,
  covered_from TEXT,              -- The first and last days that statements cover. NULL for an
  covered_to TEXT,                -- account that has no statement.
  reconciliation TEXT NOT NULL,   -- matches, differs or unchecked: rows against stated balances
  unexplained_cents INTEGER,      -- When it differs: the stated change less the sum of the rows.
  transaction_count INTEGER NOT NULL,
  acct_hash TEXT                  -- Denied, and always NULL.
);

-- Each row as the bank stated it. For totals by kind or category, add up `parts` instead.
CREATE TABLE transactions (
  id INTEGER PRIMARY KEY,
  account_id INTEGER NOT NULL,
  posted_date TEXT NOT NULL,
  amount_cents INTEGER NOT NULL,
  amount REAL NOT NULL,           -- Major units, for reading. Add up amount_cents instead.
  currency TEXT NOT NULL,
  kind TEXT NOT NULL,             -- spend, refund, income or transfer
  category TEXT NOT NULL,
  subcategory TEXT,
  merchant_norm TEXT NOT NULL,    -- A name, the owner's label or a pseudonym; one for each party.
  category_source TEXT NOT NULL,  -- owner, code, type, brand, word, bank, pattern or none
  linked_id INTEGER,              -- A transfer's other leg, or a refund's purchase.
  is_external INTEGER NOT NULL,   -- 1 on a transfer whose other leg was not imported.
  import_seq INTEGER NOT NULL,    -- The first import that held it; 0 for a cash entry.
  is_split INTEGER NOT NULL DEFAULT 0,     -- If 1, kind and category are its largest part's.
  is_doubtful INTEGER NOT NULL DEFAULT 0,  -- 1 if it is counted, but may be the owner's own money.
  payee TEXT,                     -- Denied, and always NULL, like the next two.
  memo TEXT,
  raw_ofx TEXT
);

CREATE INDEX transactions_by_date ON transactions (posted_date);
CREATE INDEX doubtful_by_date ON transactions (posted_date) WHERE is_doubtful;

-- The parts of the transactions that have several: a fee inside one, or the lines of a split.
CREATE TABLE split_parts (
  id INTEGER NOT NULL,            -- The transaction's.
  part INTEGER NOT NULL,          -- From 1.
  account_id INTEGER NOT NULL,
  posted_date TEXT NOT NULL,
  amount_cents INTEGER NOT NULL,
  amount REAL NOT NULL,
  currency TEXT NOT NULL,
  kind TEXT NOT NULL,
  category TEXT NOT NULL,
  subcategory TEXT,
  merchant_norm TEXT NOT NULL,
  is_external INTEGER NOT NULL,
  is_doubtful INTEGER NOT NULL,
  PRIMARY KEY (id, part)
) WITHOUT ROWID;

CREATE INDEX split_parts_by_date ON split_parts (posted_date);

-- The owner's own words.
CREATE TABLE tags (
  tag TEXT NOT NULL,
  transaction_id INTEGER NOT NULL,
  PRIMARY KEY (tag, transaction_id)
) WITHOUT ROWID;

CREATE INDEX tags_by_transaction ON tags (transaction_id);

-- What an account held at the end of a day. Its other days follow from these and its rows.
CREATE TABLE balances (
  account_id INTEGER NOT NULL,
  balance_date TEXT NOT NULL,
  balance_cents INTEGER NOT NULL,
  is_from_owner INTEGER NOT NULL  -- Otherwise a statement gave it.
);

-- One unit of `base` cost numerator / denominator units of `quote`. Only the owner adds rates.
CREATE TABLE rates (
  base TEXT NOT NULL,
  quote TEXT NOT NULL,
  rate_date TEXT NOT NULL,
  numerator INTEGER NOT NULL,
  denominator INTEGER NOT NULL,
  PRIMARY KEY (base, quote, rate_date)
) WITHOUT ROWID;

-- A code for each built-in spelling of a brand that is shown, by which the tools find it.
CREATE TABLE aliases (
  code INTEGER NOT NULL,
  merchant_norm TEXT NOT NULL
);

-- Days between an account's statements that none of them covers.
CREATE TABLE gaps (
  account_id INTEGER NOT NULL,
  from_date TEXT NOT NULL,
  to_date TEXT NOT NULL,
  import_seq INTEGER NOT NULL     -- The import that opened the gap.
);

-- Days whose totals may be short, because an import skipped rows that it could not read.
CREATE TABLE skipped_rows (
  account_id INTEGER NOT NULL,
  from_date TEXT NOT NULL,
  to_date TEXT NOT NULL,
  import_seq INTEGER NOT NULL,
  row_count INTEGER               -- In the whole import, so do not add it up. NULL if unknown.
);

-- What each import covered. One that was undone is absent, and its number is not used again.
CREATE TABLE imports (
  seq INTEGER NOT NULL,
  account_id INTEGER NOT NULL,
  from_date TEXT NOT NULL,
  to_date TEXT NOT NULL
);

CREATE TABLE currencies (
  code TEXT NOT NULL,
  decimals INTEGER NOT NULL,
  transaction_count INTEGER NOT NULL,
  first_date TEXT NOT NULL,
  last_date TEXT NOT NULL
);

CREATE TABLE categories (
  name TEXT NOT NULL,
  is_fixed_cost INTEGER NOT NULL,
  description TEXT                -- NULL for one that the owner added.
);

CREATE TABLE budgets (
  category TEXT NOT NULL,
  currency TEXT NOT NULL,
  monthly_limit_cents INTEGER NOT NULL
);

-- What every total is over. A transaction that is not split is its own one part. SQLite reads
-- the two tables directly only if their columns agree in type, hence the CAST.
CREATE VIEW parts AS
SELECT id, CAST(1 AS INTEGER) AS part, account_id, posted_date, amount_cents, amount, currency,
       kind, category, subcategory, merchant_norm, is_external, is_doubtful
FROM transactions WHERE NOT is_split
UNION ALL SELECT * FROM split_parts;

-- The one definition of spend: positive, with refunds taken off.
CREATE VIEW spending AS
SELECT id, account_id, posted_date, substr(posted_date, 1, 7) AS month, currency, kind, category,
       subcategory, merchant_norm, -amount_cents AS spend_cents, -amount AS spend
FROM parts
WHERE kind IN ('spend', 'refund');

CREATE VIEW monthly_totals AS
SELECT substr(posted_date, 1, 7) AS month, currency,
       sum(iif(kind = 'income', amount_cents, 0)) AS income_cents,
       sum(iif(kind IN ('spend', 'refund'), -amount_cents, 0)) AS spend_cents,
       sum(iif(kind = 'transfer', 0, amount_cents)) AS net_cents,
       sum(iif(is_external, amount_cents, 0)) AS external_transfer_cents,
       sum(part = 1) AS transaction_count
FROM parts
GROUP BY 1, 2;
