// What importing one file would change. A dry run prints this, and a real import stores it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "importers/read.hpp"
#include "vault/merge/choose_account.hpp"

namespace ledgerveil::vault {

// What the owner, or the owner's surroundings, say of a file.
struct ImportWishes {
  std::optional<std::string> account_name;
  std::optional<AccountType> account_type;
  std::optional<Currency> currency;
  std::optional<Currency> locale_currency;
  Overlap overlap = Overlap::kUnknown;
  bool is_in_folder = false;  // The owner gave its folder, or its zip, as a whole.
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

  [[nodiscard]] std::size_t added_count() const { return batch.rows.size() - matches.matched; }
};

struct ImportPlan {
  Source source;
  importers::Loss loss;
  std::vector<AccountPlan> accounts;
};

[[nodiscard]] KeyedHash layout_hash(const importers::Reading& reading, const Hasher& hasher);

// Plans one file after another, against `records` as they grow. After a merge, make a new one.
class ImportPlanner {
 public:
  ImportPlanner(BankRecords& records, const Hasher& hasher)
      : records_(records), hasher_(hasher), finder_(records) {}

  // Changes nothing but to intern the file's descriptors, which the caller stores or forgets. It
  // adds the format and the layout to `source`.
  [[nodiscard]] Result<ImportPlan, importers::Refusal> plan(const importers::Reading& reading,
                                                            Source source,
                                                            const ImportWishes& wishes);

 private:
  class FilePlanner;

  [[nodiscard]] std::optional<Currency> usual_currency();

  BankRecords& records_;
  const Hasher& hasher_;
  AccountFinder finder_;
  std::vector<Currency> counted_accounts_;  // Their currencies, when the usual one was last found.
  std::optional<Currency> usual_currency_;
};

}  // namespace ledgerveil::vault
