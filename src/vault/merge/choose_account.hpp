// Decides which account a file's rows belong to. Joining the wrong one loses rows that happen to be
// alike, and missing the right one doubles them, so it takes evidence: the owner's word, the
// account number, the rows themselves or a balance that carries on.
#pragma once

#include <string>
#include <vector>

#include "vault/merge/batch.hpp"
#include "vault/merge/match_rows.hpp"
#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

struct AccountChoice {
  const AccountRecord* account = nullptr;  // Null for a new one.
  std::string reason;
  RowMatches matches;
  bool is_sure = false;  // By its number, or by more rows than a coincidence explains.
  // Others that the file belongs to as well, such as those made from exports that it bridges.
  std::vector<const AccountRecord*> also;
  // Those that it may overlap by a row or two, which is too little to tell from a coincidence.
  std::vector<const AccountRecord*> near_misses;
};

// The account that the file itself points to, other than those in `taken`.
[[nodiscard]] AccountChoice recognise_account(const BankRecords& records, const Batch& batch,
                                              const std::vector<AccountId>& taken);

[[nodiscard]] RowMatches match_batch(const BankRecords& records, AccountId account,
                                     const Batch& batch);

// False while either is unknown.
[[nodiscard]] bool types_differ(AccountType left, AccountType right);

// False if their numbers, types or rows show them to be two.
[[nodiscard]] bool could_be_one(const BankRecords& records, const AccountRecord& left,
                                const AccountRecord& right);

// Whether the account could hold amounts in this currency, which a file or a flag may have named.
[[nodiscard]] bool currency_fits(const BankRecords& records, const AccountRecord& account,
                                 Currency currency, bool is_known);

}  // namespace ledgerveil::vault
