// The owner's own entries, for money that no bank saw. They alone can be edited.
#pragma once

#include <string>
#include <vector>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

struct CashEntry {
  TransactionId id = 0;  // 0 until it is stored.
  AccountId account = 0;
  Date date;
  Money amount;
  std::uint32_t descriptor = 0;
  std::string category;
};

[[nodiscard]] std::vector<CashEntry> load_cash_entries(const Vault& vault);
// The id of the cash account in this currency, which is created on first use.
AccountId cash_account(Vault& vault, Currency currency);
std::uint32_t store_description(Vault& vault, std::string_view description);
// Adds it if its id is 0, and otherwise updates it. Returns its id.
TransactionId store_cash_entry(Vault& vault, const CashEntry& entry);
void delete_cash_entry(Vault& vault, TransactionId id);

}  // namespace ledgerveil::vault
