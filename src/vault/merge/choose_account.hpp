// Decides which account a file's rows belong to. Joining the wrong one loses rows that happen to be
// alike, and missing the right one doubles them, so it takes evidence: the account number, the rows
// themselves, a balance that carries on, or the file's place among others.
#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "vault/merge/batch.hpp"

namespace ledgerveil::vault {

struct AccountChoice {
  const AccountRecord* account = nullptr;  // Null for a new one.
  std::string reason;
  RowMatches matches;
  bool is_sure = false;  // By its number, or by more rows than a coincidence explains.
  bool is_weak = false;  // By nothing but where the file lies.
  // Others that the file belongs to as well, such as those made from exports that it bridges.
  std::vector<const AccountRecord*> also;
  // Those that it may overlap by a row or two, which is too little to tell from a coincidence.
  std::vector<const AccountRecord*> near_misses;
  // Those that it is as likely to belong to as not, so that the owner is asked.
  std::vector<const AccountRecord*> open;
};

// Follows `records` as they grow. After a merge, make a new one.
class AccountFinder {
 public:
  explicit AccountFinder(const BankRecords& records) : records_(records) {}

  // The account that the file itself points to, other than those in `taken`. `is_in_folder` says
  // that the owner gave its folder as a whole.
  [[nodiscard]] AccountChoice find(const Batch& batch, const std::vector<AccountId>& taken,
                                   bool is_in_folder);

 private:
  // For each account, how many of the file's rows have the day and amount of one of its own.
  std::map<AccountId, std::size_t> count_coinciding(const Batch& batch);

  const BankRecords& records_;
  std::unordered_map<std::uint64_t, std::vector<AccountId>> holders_;  // By day and amount.
  std::map<AccountId, std::size_t> indexed_counts_;
};

[[nodiscard]] RowMatches match_batch(const BankRecords& records, AccountId account,
                                     const Batch& batch);

}  // namespace ledgerveil::vault
