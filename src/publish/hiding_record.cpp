#include "publish/hiding_record.hpp"

#include <optional>
#include <string>

#include "core/file.hpp"
#include "publish/party_names.hpp"
#include "vault/choices/party_records.hpp"
#include "vault/choices/preferences.hpp"

namespace ledgerveil::publish {
namespace {

// The tables keep the vault's names and columns, so that the same code reads both.
constexpr std::string_view kCopyWhatHides = R"(
  PRAGMA kept.journal_mode = OFF; PRAGMA kept.synchronous = OFF; BEGIN;
  CREATE TABLE kept.vault AS SELECT id, revision, privacy, last_account, last_import,
    last_transaction, last_party, last_rule, 0 AS is_marked FROM main.vault;
  CREATE TABLE kept.party_holds AS SELECT * FROM main.party_holds;
  CREATE TABLE kept.parties AS SELECT * FROM main.parties
    WHERE label != '' OR visibility != 1 OR approved_text NOT NULL
      OR id IN (SELECT party_id FROM main.party_holds);
  CREATE TABLE kept.party_anchors AS SELECT * FROM main.party_anchors WHERE party_id IN (
    SELECT id FROM kept.parties WHERE label != '' OR visibility = 2
    UNION SELECT party_id FROM main.party_holds);
  CREATE TABLE kept.hidden_categories AS SELECT * FROM main.hidden_categories;
  CREATE TABLE kept.holder_names AS SELECT * FROM main.holder_names;
  CREATE TABLE kept.accounts AS SELECT * FROM main.accounts WHERE is_hidden;
  CREATE TABLE kept.undone_statements AS SELECT * FROM (
    SELECT * FROM main.undone_statements UNION
    SELECT account_id, file_hash, number_hash, number_digits, stated_type, stated_currency
    FROM main.statements JOIN main.imports ON imports.id = import_id)
    WHERE account_id IN (SELECT id FROM kept.accounts);
  COMMIT)";

std::string record_file(const Home& home) { return home.private_folder() + "/hidden.db"; }

std::optional<sqlite::Database> open_record(const Home& home, sqlite::Access access) {
  try {
    sqlite::Database record(record_file(home), access);
    record.execute("PRAGMA trusted_schema = OFF");
    vault::require_intact(record);
    if (record.integer("SELECT count(*) FROM vault") == 1) return record;
    return std::nullopt;
  } catch (const sqlite::Failure&) {
    return std::nullopt;  // It is missing, or damaged.
  }
}

// A model may remember "Person 9" from after the backup was made, so that number stays spent.
void keep_settings(const sqlite::Database& record, vault::Vault& vault) {
  sqlite::Statement row = record.query(
      "SELECT privacy, revision, last_account, last_import, last_transaction, last_party, last_rule"
      " FROM vault");
  row.step();
  vault.database().run(
      "UPDATE vault SET privacy = iif(?1 = 'standard', privacy, 'strict'),"
      " revision = max(revision, ?2), last_account = max(last_account, ?3),"
      " last_import = max(last_import, ?4), last_transaction = max(last_transaction, ?5),"
      " last_party = max(last_party, ?6), last_rule = max(last_rule, ?7)",
      row.text(0), row.integer(1), row.integer(2), row.integer(3), row.integer(4), row.integer(5),
      row.integer(6));
  for (row = record.query("SELECT name FROM hidden_categories"); row.step();) {
    vault::add_hidden(vault, vault::HiddenList::kCategories, row.text(0));
  }
  for (row = record.query("SELECT name FROM holder_names"); row.step();) {
    vault::add_hidden(vault, vault::HiddenList::kHolderNames, row.text(0));
  }
}

// An account that the vault lacks comes back empty, as after an undo, so that its files find it.
void keep_own_accounts(const sqlite::Database& record, vault::Vault& vault) {
  sqlite::Database& database = vault.database();
  for (sqlite::Statement row = record.query(
           "SELECT id, name, is_named_by_owner, type, currency, is_currency_assumed FROM accounts");
       row.step();) {
    const std::int64_t id = row.integer(0);
    if (database.run("UPDATE accounts SET is_hidden = 1 WHERE id = ?", id) > 0) continue;
    if (database.run("UPDATE accounts SET is_hidden = 1 WHERE name = ? COLLATE NOCASE",
                     row.text(1)) > 0) {
      continue;
    }
    database.run("INSERT INTO accounts VALUES (?, ?, ?, ?, ?, ?, 1)", id, row.text(1),
                 row.integer(2), row.text(3), row.text(4), row.integer(5));
    for (sqlite::Statement file =
             record.query("SELECT * FROM undone_statements WHERE account_id = ?", id);
         file.step();) {
      database.run("INSERT INTO undone_statements VALUES (?, ?, ?, ?, ?, ?)", id,
                   sqlite::Blob{file.blob(1)}, file.integer(2), file.integer(3), file.text(4),
                   file.text(5));
    }
  }
}

void keep_own_parties(const sqlite::Database& record, vault::Vault& vault) {
  vault::PartyRecords records(vault);
  vault::RecordsById later = vault::load_party_records(record);
  // The record lists every approval, so one that it lacks was taken back.
  for (const auto& [id, earlier] : records.all()) later.insert({id, {.noun = earlier.noun}});
  for (auto& [id, party] : later) {
    const auto earlier = records.all().find(id);
    vault::PartyRecord restored = earlier != records.all().end() ? earlier->second : party;
    // Format 1 kept no approved text, and a later state of the same choice has it.
    if (restored.visibility == vault::Visibility::kShown && !restored.approval) {
      restored.approval = party.approval;
    }
    party.tighten(restored);
    records.update(id, party);
  }
  for (sqlite::Statement row = record.query("SELECT * FROM party_anchors"); row.step();) {
    records.anchor(row.integer(0), row.integer(1));
  }
}

// Another vault's ids and keyed hashes mean nothing here, which leaves names.
void keep_others_names(const sqlite::Database& record, vault::Vault& vault) {
  vault::PartyRecords records(vault);
  for (const auto& [id, party] : vault::load_party_records(record)) {
    if (party.name_hash == 0 || !party.withholds_name()) continue;
    for (auto [own_id, own] : vault::RecordsById(records.all())) {
      if (!own.approval || name_hash_of(own.approval->text()) != party.name_hash) continue;
      own.tighten({});
      records.update(own_id, own);
    }
    records.add({.noun = party.noun,
                 .visibility = vault::Visibility::kHidden,
                 .name_hash = party.name_hash});
  }
  for (sqlite::Statement row = record.query("SELECT name FROM accounts WHERE is_named_by_owner");
       row.step();) {
    vault.database().run("UPDATE accounts SET is_hidden = 1 WHERE name = ? COLLATE NOCASE",
                         row.text(0));
  }
}

}  // namespace

bool has_hiding_record(const Home& home) { return file_exists(record_file(home)); }

void write_hiding_record(vault::Vault& vault) {
  const std::string path = record_file(vault.home());
  try {
    const DraftFile draft(path);
    vault.database().run("ATTACH ? AS kept", draft.path());
    vault.database().execute(kCopyWhatHides);
    vault.database().execute("DETACH kept");
    draft.sync();
    draft.move_into_place();
  } catch (const Failure&) {
    remove_file(path);  // The command has succeeded, and the next one writes it again.
  }
}

bool mark_hiding_record(const Home& home) {
  std::optional<sqlite::Database> record = open_record(home, sqlite::Access::kReadWrite);
  if (record) record->run("UPDATE vault SET is_marked = 1");
  return record.has_value();
}

void apply_hiding_record(vault::Vault& vault) {
  const std::optional<sqlite::Database> record =
      open_record(vault.home(), sqlite::Access::kReadOnly);
  if (!record) return;
  const vault::Stamp stamp = vault.stamp();
  const bool is_own = record->integer("SELECT id = ? FROM vault", stamp.vault_id) == 1;
  if (is_own &&
      record->integer("SELECT is_marked OR revision > ? FROM vault", stamp.revision) != 1) {
    return;
  }
  keep_settings(*record, vault);
  if (!is_own) return keep_others_names(*record, vault);
  keep_own_accounts(*record, vault);
  keep_own_parties(*record, vault);
}

}  // namespace ledgerveil::publish
