#include "vault/choices/stated_balances.hpp"

namespace ledgerveil::vault {

std::set<AccountId> load_added_accounts(const Vault& vault) {
  std::set<AccountId> accounts;
  sqlite::Statement row = vault.database().query("SELECT account_id FROM added_accounts");
  while (row.step()) accounts.insert(static_cast<AccountId>(row.integer(0)));
  return accounts;
}

void mark_as_added(Vault& vault, AccountId account) {
  vault.database().run("INSERT OR IGNORE INTO added_accounts VALUES (?)", account);
}

void unmark_as_added(Vault& vault, AccountId account) {
  vault.database().run("DELETE FROM stated_balances WHERE account_id = ?", account);
  vault.database().run("DELETE FROM added_accounts WHERE account_id = ?", account);
}

std::vector<OwnersBalance> load_owners_balances(const Vault& vault) {
  std::vector<OwnersBalance> balances;
  sqlite::Statement row = vault.database().query(
      "SELECT account_id, day, amount FROM stated_balances ORDER BY day, rowid");
  while (row.step()) {
    balances.push_back({static_cast<AccountId>(row.integer(0)),
                        {stored_date(row.integer(1)), Money::from_minor(row.integer(2))}});
  }
  return balances;
}

void store_owners_balance(Vault& vault, const OwnersBalance& stated) {
  vault.database().run("INSERT OR REPLACE INTO stated_balances VALUES (?, ?, ?)", stated.account,
                       stated.balance.date.days(), stated.balance.amount.minor());
}

void remove_owners_balance(Vault& vault, AccountId account, Date day) {
  vault.database().run("DELETE FROM stated_balances WHERE account_id = ? AND day = ?", account,
                       day.days());
}

}  // namespace ledgerveil::vault
