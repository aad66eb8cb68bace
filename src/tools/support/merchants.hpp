// Finds the merchants that a name stands for, as a person would type it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/support/scope.hpp"

namespace ledgerveil::tools {

// Those of `merchants` that have this name or alias, in any case and with or without "the". Failing
// that, those with a word that starts so. Notes what was matched loosely or passed over.
[[nodiscard]] std::vector<std::string> merchants_named(Scope& scope, std::string_view name,
                                                       const std::vector<std::string>& merchants);

// Those of `merchants` whose whole name opens `name`: Starbucks, for "Starbucks Reserve".
[[nodiscard]] std::vector<std::string> merchants_opening(std::string_view name,
                                                         const std::vector<std::string>& merchants);

}  // namespace ledgerveil::tools
