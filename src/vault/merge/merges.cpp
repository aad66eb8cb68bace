#include "vault/merge/merges.hpp"

#include <fmt/format.h>

#include "vault/store/accounts.hpp"

namespace ledgerveil::vault {
namespace {

struct Merge {
  AccountRecord from;
  AccountId into = 0;
  // JSON arrays of ids, as they were before the merge.
  std::string moved_statements;
  std::string kept_statements;
  std::string moved_cash;
};

// Newest first, since each was made on top of the one before.
std::vector<Merge> merges_of(const Vault& vault, ImportId import) {
  std::vector<Merge> merges;
  sqlite::Statement row = vault.database().query(
      "SELECT json_extract(value, '$.id'), json_extract(value, '$.name'),"
      " json_extract(value, '$.is_named_by_owner'), json_extract(value, '$.type'),"
      " json_extract(value, '$.currency'), json_extract(value, '$.is_currency_assumed'),"
      " json_extract(value, '$.into'), json_extract(value, '$.moved'),"
      " json_extract(value, '$.kept'), json_extract(value, '$.cash')"
      " FROM answers WHERE import_id = ? AND flag = 'merge' ORDER BY rowid DESC",
      import);
  while (row.step()) {
    merges.push_back({{.id = static_cast<AccountId>(row.integer(0)),
                       .name = std::string(row.text(1)),
                       .is_named_by_owner = row.integer(2) != 0,
                       .type = parse_account_type(row.text(3)).value_or(AccountType::kUnknown),
                       .currency = stored_currency(row.text(4)),
                       .is_currency_assumed = row.integer(5) != 0},
                      static_cast<AccountId>(row.integer(6)),
                      std::string(row.text(7)),
                      std::string(row.text(8)),
                      std::string(row.text(9))});
  }
  return merges;
}

// The id of an undone statement may have gone to a later import's.
constexpr std::string_view kListedStatements =
    "SELECT id FROM statements WHERE import_id < ?1 AND id IN (SELECT value FROM json_each(?2))";

bool has_anything_to_part(const Vault& vault, ImportId import, const Merge& merge) {
  return vault.database().query(kListedStatements, import, merge.moved_statements).step();
}

bool is_as_it_was_merged(const Vault& vault, ImportId import, const Merge& merge) {
  const std::string sql = fmt::format(
      "SELECT count(*) > 0 AND count(*) = sum(id IN ({}) OR"
      " (import_id < ?1 AND id IN (SELECT value FROM json_each(?3))))"
      " FROM statements WHERE account_id = ?4",
      kListedStatements);
  return vault.database().integer(sql, import, merge.moved_statements, merge.kept_statements,
                                  merge.into) == 1;
}

// A transaction is in one account, so one that both have becomes two again.
void split_shared_transactions(Vault& vault, AccountId from, AccountId into) {
  sqlite::Database& database = vault.database();
  database.execute("CREATE TEMP TABLE parted (place INTEGER PRIMARY KEY, old INTEGER UNIQUE)");
  constexpr std::string_view kHeld =
      "SELECT transaction_id FROM sightings JOIN statements s ON s.id = statement_id"
      " WHERE account_id = ?";
  const std::int64_t count =
      database.run(fmt::format("INSERT INTO parted (old) {0} INTERSECT {0}", kHeld), from, into);
  const TransactionId before_first = vault.take(Counter::kTransaction, count) - 1;
  for (const auto& [table, column] :
       {std::pair("sightings", "transaction_id"), std::pair("corrections", "replacement_id")}) {
    database.run(fmt::format("UPDATE {0} SET {1} = ? + place FROM parted WHERE {1} = old AND"
                             " statement_id IN (SELECT id FROM statements WHERE account_id = ?)",
                             table, column),
                 before_first, from);
  }
  database.execute("DROP TABLE parted");
}

// Returns the name that the account comes back under.
std::string part(Vault& vault, ImportId import, const Merge& merge) {
  AccountRecord from = merge.from;
  AccountRecord into = load_account(vault, merge.into);
  if (from.is_named_by_owner && from.name == into.name) {
    into.name = unused_name(load_accounts(vault), into.type);
    into.is_named_by_owner = false;
    store_account(vault, into);
  }
  if (const std::vector<AccountRecord> accounts = load_accounts(vault);
      find_account(accounts, from.name) != nullptr) {
    from.name = unused_name(accounts, from.type);
    from.is_named_by_owner = false;
  }
  from.is_hidden = into.is_hidden;  // Parting must not show what is hidden now.
  store_account(vault, from);

  vault.database().run(
      fmt::format("UPDATE statements SET account_id = ?3 WHERE id IN ({})", kListedStatements),
      import, merge.moved_statements, from.id);
  vault.database().run(
      "UPDATE cash_entries SET account_id = ?"
      " WHERE transaction_id IN (SELECT value FROM json_each(?))",
      from.id, merge.moved_cash);
  split_shared_transactions(vault, from.id, into.id);
  return from.name;
}

}  // namespace

// See `remembered_answers` for why this is among them.
void remember_merge(Vault& vault, ImportId import, AccountId from, AccountId into) {
  vault.database().run(
      "INSERT INTO answers SELECT ?1, 'merge', json_object('id', id, 'name', name,"
      " 'is_named_by_owner', is_named_by_owner, 'type', type, 'currency', currency,"
      " 'is_currency_assumed', is_currency_assumed, 'into', ?3,"
      " 'moved', json((SELECT json_group_array(id) FROM statements WHERE account_id = ?2)),"
      " 'kept', json((SELECT json_group_array(id) FROM statements WHERE account_id = ?3)),"
      " 'cash', json((SELECT json_group_array(transaction_id) FROM cash_entries"
      "  WHERE account_id = ?2))), 0 FROM accounts WHERE id = ?2",
      import, from, into);
}

Parting part_accounts(Vault& vault, ImportId import) {
  Parting parting;
  for (const Merge& merge : merges_of(vault, import)) {
    if (!has_anything_to_part(vault, import, merge)) continue;
    if (is_as_it_was_merged(vault, import, merge)) {
      parting.parted.push_back(part(vault, import, merge));
    } else {
      parting.still_merged.push_back(merge.from.name);
    }
  }
  return parting;
}

}  // namespace ledgerveil::vault
