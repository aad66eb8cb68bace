// Finds the transactions that the owner's rules speak of. A rule for one transaction outranks one
// for a party or a pattern, and among those the newest wins.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "enrich/enrich.hpp"
#include "vault/choices/party_records.hpp"
#include "vault/choices/preferences.hpp"
#include "vault/choices/splits.hpp"
#include "vault/merge/consolidate.hpp"

namespace ledgerveil::publish {

// The result points into `rules` and `consolidated`.
[[nodiscard]] enrich::Rulings apply_rules(const std::vector<vault::Rule>& rules,
                                          const vault::Consolidated& consolidated,
                                          const enrich::Parties& parties,
                                          const std::vector<vault::PartyId>& record_ids);

// Sets aside a split that no longer adds up. The result points into `splits`.
void apply_splits(const vault::Splits& splits, const vault::Ledger& ledger,
                  enrich::Rulings& rulings);

// What is wrong with an RE2 pattern, if anything.
[[nodiscard]] std::optional<std::string> pattern_error(const std::string& pattern);

// For each descriptor, whether the pattern is found in its name and memo, ignoring case.
[[nodiscard]] std::vector<bool> descriptors_matching(const std::string& pattern,
                                                     const vault::Ledger& ledger);

}  // namespace ledgerveil::publish
