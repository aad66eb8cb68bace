#include "vault/merge/merges.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <set>
#include <unordered_set>
#include <utility>

#include "core/text.hpp"

namespace ledgerveil::vault {
namespace {

struct Merge {
  std::int64_t id = 0;
  AccountId from = 0;
  AccountId into = 0;
  ImportId last_import = 0;
};

// Newest first, since each was made on top of the one before.
std::vector<Merge> merges_where(const Vault& vault, std::string_view condition,
                                std::int64_t value) {
  std::vector<Merge> merges;
  sqlite::Statement row = vault.database().query(
      fmt::format("SELECT id, account_id, into_id, last_import FROM merges WHERE {}"
                  " ORDER BY id DESC",
                  condition),
      value);
  while (row.step()) {
    merges.push_back({row.integer(0), static_cast<AccountId>(row.integer(1)),
                      static_cast<AccountId>(row.integer(2)),
                      static_cast<ImportId>(row.integer(3))});
  }
  return merges;
}

// Gives the sightings in `account` the ids that the temporary table `renumbered` has for them.
void renumber_transactions(sqlite::Database& database, AccountId account) {
  for (const auto& [table, column] :
       {std::pair("sightings", "transaction_id"), std::pair("corrections", "replacement_id")}) {
    database.run(fmt::format("UPDATE {0} SET {1} = (SELECT new FROM renumbered WHERE old = {1})"
                             " WHERE {1} IN (SELECT old FROM renumbered) AND"
                             " statement_id IN (SELECT id FROM statements WHERE account_id = ?)",
                             table, column),
                 account);
  }
  database.execute("DROP TABLE renumbered");
}

constexpr std::string_view kCreateRenumbered =
    "CREATE TEMP TABLE renumbered (old INTEGER PRIMARY KEY, new INTEGER)";

// One of the two accounts of a merge, as far as it is known which statements are whose.
struct Half {
  std::set<KeyedHash> numbers;

  std::unordered_set<TransactionId> transactions;

  void add(const StatementRecord& statement, const std::vector<TransactionId>& rows) {
    if (statement.number.hash != 0) numbers.insert(statement.number.hash);

    transactions.insert(rows.begin(), rows.end());
  }

  [[nodiscard]] auto claim_to(const StatementRecord& statement,
                              const std::vector<TransactionId>& rows) const {
    const auto is_held = [&](TransactionId id) { return transactions.contains(id); };
    return std::pair(numbers.contains(statement.number.hash),
                     std::count_if(rows.begin(), rows.end(), is_held));
  }
};

// Moves back the statements that the merge moved, and those imported since that have more in common
// with these than with the others. Returns the transactions that both accounts then have.
std::set<TransactionId> move_statements_back(Vault& vault, const Merge& merge) {
  const BankRecords records = load_bank_records(vault);
  std::map<StatementId, std::vector<TransactionId>> rows;
  for (const Sighting& row : records.sightings_in(merge.into)) {
    rows[row.statement].push_back(row.transaction);
  }
  sqlite::Database& database = vault.database();
  Half moved;
  Half kept;
  for (const auto& [id, statement] : records.statements) {
    if (statement.account != merge.into) continue;
    const bool goes_back =
        database.integer("SELECT 1 FROM merged_statements WHERE statement_id = ? AND merge_id = ?",
                         id, merge.id) ||
        (statement.import > merge.last_import &&
         moved.claim_to(statement, rows[id]) > kept.claim_to(statement, rows[id]));
    (goes_back ? moved : kept).add(statement, rows[id]);
    if (goes_back)
      database.run("UPDATE statements SET account_id = ? WHERE id = ?", merge.from, id);
  }
  std::set<TransactionId> shared;
  for (const TransactionId id : moved.transactions) {
    if (kept.transactions.contains(id)) shared.insert(id);
  }
  return shared;
}

// A transaction is in one account, so one that both have becomes two again.
std::size_t move_rows_back(Vault& vault, const Merge& merge) {
  sqlite::Database& database = vault.database();
  const std::set<TransactionId> shared = move_statements_back(vault, merge);
  database.run(
      "UPDATE cash_entries SET account_id = ? WHERE transaction_id IN"
      " (SELECT transaction_id FROM merged_transactions WHERE merge_id = ?)",
      merge.from, merge.id);
  database.execute(kCreateRenumbered);
  database.run(
      "INSERT INTO renumbered SELECT into_id, transaction_id FROM merged_transactions"
      " WHERE merge_id = ?",
      merge.id);
  sqlite::Statement renumber = database.prepare("INSERT OR IGNORE INTO renumbered VALUES (?, ?)");
  TransactionId next = vault.take(Counter::kTransaction, static_cast<std::int64_t>(shared.size()));
  for (const TransactionId id : shared) renumber.run(id, next++);
  renumber_transactions(database, merge.from);
  return shared.size();
}

Unmerged part(Vault& vault, const Merge& merge) {
  const std::size_t shared_count = move_rows_back(vault, merge);
  AccountRecord from = load_account(vault, merge.from);
  AccountRecord into = load_account(vault, merge.into);
  vault.database().run("DELETE FROM merges WHERE id = ?", merge.id);
  const std::vector<AccountRecord> accounts = load_accounts(vault);
  for (const AccountRecord& other : accounts) {
    if (other.id == from.id || !text::equal_ignoring_case(other.name, from.name)) continue;
    // The name that the merge lent goes back. One that the owner has given since stays.
    AccountRecord& yielding = other.id == into.id ? into : from;
    const std::vector<std::string>& before = other.former_names;
    const bool had_one = other.id == into.id && !before.empty();
    yielding.name = had_one ? before.back() : unused_name(accounts, yielding.type);
    yielding.is_named_by_owner = false;
  }
  from.is_hidden = into.is_hidden;  // Parting must not show what is hidden now.
  store_account(vault, into);
  store_account(vault, from);
  return {from.name, into.name, shared_count};
}

template <typename Map, typename Id>
Id follow(const Map& into, Id id) {
  for (std::size_t steps = into.size(); steps > 0 && into.contains(id); --steps) id = into.at(id);
  return id;
}

}  // namespace

RowMatches merge_accounts(Vault& vault, const AccountRecord& from, const AccountRecord& into,
                          MergedBy by) {
  const auto [moving, matches] = match_accounts(load_bank_records(vault), from.id, into.id);
  sqlite::Database& database = vault.database();
  database.run("INSERT INTO merges VALUES (NULL, ?, ?, ?, ?)", from.id, into.id,
               vault.last(Counter::kImport), by == MergedBy::kNewestImport);
  const std::int64_t merge = database.last_row_id();

  database.execute(kCreateRenumbered);
  sqlite::Statement renumber = database.prepare("INSERT INTO renumbered VALUES (?, ?)");
  for (std::size_t index = 0; index < moving.size(); ++index) {
    if (matches.of_row[index] != 0) renumber.run(moving[index].transaction, matches.of_row[index]);
  }
  database.run(
      "INSERT INTO merged_transactions SELECT ?1, old, new FROM renumbered UNION ALL"
      " SELECT ?1, transaction_id, transaction_id FROM cash_entries WHERE account_id = ?2",
      merge, from.id);
  renumber_transactions(database, from.id);
  database.run("INSERT INTO merged_statements SELECT id, ? FROM statements WHERE account_id = ?",
               merge, from.id);
  database.run("UPDATE statements SET account_id = ? WHERE account_id = ?", into.id, from.id);
  database.run("UPDATE cash_entries SET account_id = ? WHERE account_id = ?", into.id, from.id);

  AccountRecord merged = into;
  if (from.is_named_by_owner && !into.is_named_by_owner) {
    merged.name = from.name;
    merged.is_named_by_owner = true;
  }
  merged.is_hidden |= from.is_hidden;
  if (merged.type == AccountType::kUnknown) merged.type = from.type;
  if (merged.is_currency_assumed && !from.is_currency_assumed) {
    merged.currency = from.currency;
    merged.is_currency_assumed = false;
  }
  store_account(vault, merged);
  return matches;
}

void file_under_merged_name(Vault& vault, ImportId import, std::string_view name) {
  vault.database().run(
      "INSERT OR IGNORE INTO merged_statements SELECT s.id, m.id FROM statements s"
      " JOIN merges m ON m.into_id = s.account_id JOIN accounts a ON a.id = m.account_id"
      " WHERE import_id = ? AND a.name = ? COLLATE NOCASE",
      import, name);
}

std::optional<Unmerged> unmerge(Vault& vault, std::string_view name) {
  const std::vector<AccountRecord> accounts = load_accounts(vault);
  const AccountRecord* whole = find_account(accounts, name);
  if (whole == nullptr) return std::nullopt;
  const std::vector<Merge> merges = merges_where(vault, "into_id = ?", whole->id);
  for (const Merge& merge : merges) {
    if (find_account({load_account(vault, merge.from)}, name) != nullptr) return part(vault, merge);
  }
  return merges.empty() ? std::nullopt : std::optional(part(vault, merges.front()));
}

Parting part_accounts(Vault& vault, ImportId import) {
  Parting parting;
  const sqlite::Database& database = vault.database();
  for (const Merge& merge : merges_where(vault, "is_by_import AND last_import = ?", import)) {
    const bool is_built_on = database
                                 .integer(
                                     "SELECT 1 FROM statements"
                                     " WHERE account_id = ?1 AND import_id > ?2 UNION ALL"
                                     " SELECT 1 FROM merges"
                                     " WHERE ?1 IN (account_id, into_id) AND id > ?3",
                                     merge.into, import, merge.id)
                                 .has_value();
    if (is_built_on) {
      parting.still_merged.push_back(load_account(vault, merge.from).name);
    } else {
      parting.parted.push_back(part(vault, merge).name);
    }
  }
  return parting;
}

AccountId MergedIds::account(AccountId id) const { return follow(accounts, id); }

TransactionId MergedIds::transaction(TransactionId id) const { return follow(transactions, id); }

MergedIds load_merged_ids(const Vault& vault) {
  MergedIds ids;
  sqlite::Statement row = vault.database().query("SELECT account_id, into_id FROM merges");
  while (row.step()) ids.accounts.emplace(row.integer(0), row.integer(1));
  row = vault.database().query(
      "SELECT transaction_id, into_id FROM merged_transactions WHERE transaction_id != into_id");
  while (row.step()) ids.transactions.emplace(row.integer(0), row.integer(1));
  return ids;
}

}  // namespace ledgerveil::vault
