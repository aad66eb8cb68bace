// Chooses transactions, or their parts, within a scope, as SQL. Only the conditions that are set
// reach the query, and every value is bound.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/category.hpp"
#include "core/date.hpp"
#include "core/money.hpp"
#include "tools/support/scope.hpp"

namespace ledgerveil::tools {

struct Filter {
  std::optional<Period> period;
  std::vector<std::int64_t> ids;  // Any, if empty; so too `merchants` and `kinds`.
  std::vector<std::string> merchants;
  std::optional<std::string> tag;
  std::optional<Money> least;  // Of the amount without its sign, like `most`.
  std::optional<Money> most;
  bool only_doubtful = false;
  // These choose among the parts of a transaction.
  std::vector<Kind> kinds;
  std::optional<std::string> category;
  std::optional<std::string> subcategory;
};

enum class Currencies : bool { kOfScope, kAll };

// SELECT `columns` FROM the chosen parts, then `tail`.
[[nodiscard]] sqlite::Statement select_parts(const Scope& scope, const Filter& filter,
                                             std::string_view columns, std::string_view tail = {},
                                             Currencies currencies = Currencies::kOfScope);

// Likewise from the transactions that have a chosen part. The column `chosen_cents` is the sum of
// those parts.
[[nodiscard]] sqlite::Statement select_transactions(const Scope& scope, const Filter& filter,
                                                    std::string_view columns,
                                                    std::string_view tail = {});

}  // namespace ledgerveil::tools
