// A file's statements, sorted by account and put into the vault's terms: masked, hashed and in
// minor units.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "importers/statement.hpp"
#include "vault/merge/match_rows.hpp"

namespace ledgerveil::vault {

using StatementGroup = std::vector<const importers::Statement*>;

// One group for each account and currency in the file, or for each currency alone.
[[nodiscard]] std::vector<StatementGroup> group_by_account(const importers::Reading& reading,
                                                           bool ignore_numbers);

// The statements in one file that are of one account, with amounts in that account's currency.
struct Batch {
  AccountType type = AccountType::kUnknown;
  Currency currency;
  bool is_currency_known = false;  // From the file or a flag.
  Overlap overlap = Overlap::kUnknown;
  std::vector<StatementRecord> statements;
  std::vector<Sighting> rows;               // `statement` is an index into `statements`.
  std::vector<BankCorrection> corrections;  // Likewise, and `replacement` is 1 + an index of a row.
  std::vector<std::pair<std::size_t, StatedPart>> parts;  // Each with the index of its row.
  std::map<std::size_t, KeyedHash> links;
  std::size_t rounded_count = 0;
  std::size_t zero_count = 0;
  std::size_t repeated_count = 0;
  Doubts doubts;  // Between downloads that are pasted together in the file.

  [[nodiscard]] std::optional<Period> period() const;
};

[[nodiscard]] Batch make_batch(const StatementGroup& group, const Source& source, Currency currency,
                               Overlap overlap, const Hasher& hasher, DescriptorTable& descriptors);

}  // namespace ledgerveil::vault
