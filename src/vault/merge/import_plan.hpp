// What importing one file would change. A dry run prints this, and a real import stores it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "importers/read.hpp"
#include "vault/merge/batch.hpp"
#include "vault/merge/match_rows.hpp"

namespace ledgerveil::vault {

// What the owner, or the owner's surroundings, say of a file.
struct ImportWishes {
  std::optional<std::string> account_name;
  std::optional<AccountType> account_type;
  std::optional<Currency> currency;
  std::optional<Currency> locale_currency;
};

struct AccountPlan {
  AccountRecord account;  // As it will be. Its id is 0 if it is new.
  std::string account_reason;
  std::string currency_reason;  // Empty if the file names its currency.
  Batch batch;
  RowMatches matches;
  std::vector<AccountRecord> absorbed;     // Accounts that the file shows to be this one.
  std::vector<std::string> look_alikes;    // Accounts that have some of its rows, and stay apart.
  std::vector<std::string> near_misses;    // Accounts that may have a row or two of it.
  std::optional<Currency> assumed_before;  // The account's currency until this file named another.
  // Other accounts whose currency was only assumed, and is not the one that this file names.
  std::vector<AccountRecord> in_doubtful_currency;

  [[nodiscard]] std::size_t added_count() const { return batch.rows.size() - matches.matched; }
};

struct ImportPlan {
  std::string format;
  KeyedHash layout = 0;
  importers::Loss loss;
  std::vector<AccountPlan> accounts;
};

// Changes nothing but to intern the file's descriptors, which the caller stores or forgets.
[[nodiscard]] Result<ImportPlan, importers::Refusal> plan_import(BankRecords& records,
                                                                 const Hasher& hasher,
                                                                 const importers::Reading& reading,
                                                                 const ImportWishes& wishes);

}  // namespace ledgerveil::vault
