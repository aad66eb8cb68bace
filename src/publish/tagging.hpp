// Finds the transactions that have each of the owner's tags. The newest rule that speaks of a row
// decides, and a refund that none speaks of has its purchase's tags.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "publish/publication.hpp"
#include "vault/choices/tags.hpp"

namespace ledgerveil::publish {

// For each of the ledger's entries, whether it is one of them.
using ChosenEntries = std::vector<bool>;
using Tags = std::map<std::string, ChosenEntries>;

[[nodiscard]] ChosenEntries entries_under(const vault::TagRule& rule,
                                          const Publication& publication);
[[nodiscard]] Tags apply_tags(const std::vector<vault::TagRule>& rules,
                              const Publication& publication);

}  // namespace ledgerveil::publish
