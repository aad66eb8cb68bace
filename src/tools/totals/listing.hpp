// Transactions as a result lists them.
#pragma once

#include <string_view>

#include "json/value.hpp"
#include "tools/support/filter.hpp"
#include "tools/support/scope.hpp"

namespace ledgerveil::tools {

// Each is whole, with its `parts` if it is split and its `tags` if it has any. `tail` orders and
// limits them.
[[nodiscard]] json::Array list_transactions(const Scope& scope, const Filter& filter,
                                            std::string_view tail);

}  // namespace ledgerveil::tools
