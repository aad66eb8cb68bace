// The banks' records resolved: every transaction once, and what is known of each account. The
// result does not depend on the order in which files were imported, but for the ids.
#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "vault/merge/coverage.hpp"
#include "vault/merge/merges.hpp"
#include "vault/merge/superseded.hpp"
#include "vault/store/skipped_rows.hpp"

namespace ledgerveil::vault {

struct Consolidated {
  Ledger ledger;
  std::vector<AccountRecord> accounts;
  std::map<AccountId, Coverage> coverage;
  std::map<std::pair<ImportId, AccountId>, Period> imported_periods;
  std::vector<ShortDays> short_days;
  std::vector<KeyedHash> descriptor_hashes;
  // The descriptors that other exports gave a transaction, beside the fullest one.
  std::unordered_multimap<TransactionId, std::uint32_t> other_descriptors;
  std::unordered_map<TransactionId, std::string> cash_categories;
  MergedIds merged;
  Superseded superseded;

  // The id that stands for this one now, after merges and after a bank has replaced a row.
  [[nodiscard]] TransactionId current_transaction(TransactionId id) const;
  [[nodiscard]] AccountId current_account(AccountId id) const { return merged.account(id); }
};

[[nodiscard]] Consolidated consolidate(const Vault& vault, BankRecords records);

}  // namespace ledgerveil::vault
