#include "vault/choices/cash.hpp"

#include "vault/store/accounts.hpp"

namespace ledgerveil::vault {

std::vector<CashEntry> load_cash_entries(const Vault& vault) {
  std::vector<CashEntry> entries;
  sqlite::Statement row = vault.database().query(
      "SELECT transaction_id, account_id, day, amount, descriptor_id, category FROM cash_entries");
  while (row.step()) {
    entries.push_back({row.integer(0), static_cast<AccountId>(row.integer(1)),
                       stored_date(row.integer(2)), Money::from_minor(row.integer(3)),
                       static_cast<std::uint32_t>(row.integer(4)), std::string(row.text(5))});
  }
  return entries;
}

AccountId cash_account(Vault& vault, Currency currency) {
  const std::vector<AccountRecord> accounts = load_accounts(vault);
  for (const AccountRecord& account : accounts) {
    if (account.type == AccountType::kCash && account.currency == currency) return account.id;
  }
  return store_account(vault, {.name = unused_name(accounts, AccountType::kCash),
                               .type = AccountType::kCash,
                               .currency = currency});
}

std::uint32_t store_description(Vault& vault, std::string_view description) {
  DescriptorTable descriptors = DescriptorTable::load(vault);
  const std::uint32_t index = descriptors.intern({.name = description}, vault.hasher());
  descriptors.store_new(vault);
  return index;
}

TransactionId store_cash_entry(Vault& vault, const CashEntry& entry) {
  const TransactionId id = entry.id != 0 ? entry.id : vault.take(Counter::kTransaction);
  vault.database().run("INSERT OR REPLACE INTO cash_entries VALUES (?, ?, ?, ?, ?, ?)", id,
                       entry.account, entry.date.days(), entry.amount.minor(), entry.descriptor,
                       entry.category);
  delete_unused_descriptors(vault);
  return id;
}

void delete_cash_entry(Vault& vault, TransactionId id) {
  vault.database().run("DELETE FROM cash_entries WHERE transaction_id = ?", id);
  vault.database().run("DELETE FROM rules WHERE transaction_id = ?", id);
  delete_unused_descriptors(vault);
}

}  // namespace ledgerveil::vault
