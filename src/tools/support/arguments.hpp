// Arguments that a schema cannot check, since only the ledger knows their valid values. Each error
// lists those values, and none repeats what the caller sent.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/date.hpp"
#include "json/value.hpp"
#include "tools/support/scope.hpp"

namespace ledgerveil::tools {

struct ListedCategory {
  std::string name;
  bool is_fixed_cost = false;
  std::optional<std::string> description;  // Empty for one that the owner added.
};

[[nodiscard]] std::vector<ListedCategory> read_categories(const gate::View& view);
[[nodiscard]] bool is_fixed_cost(const std::vector<ListedCategory>& categories,
                                 std::string_view name);

// From the first day that has a statement or a row to the last.
[[nodiscard]] Period data_span(const Scope& scope);
// Whether any statement or row falls in the period. If not, its totals are unknown, not zero.
[[nodiscard]] bool has_data(const Scope& scope, Period period);

// `month`, or else the latest with data. Throws if it has none.
[[nodiscard]] Month month_argument(const Scope& scope, const json::Value& arguments);

// The latest `months` complete months, oldest first. Notes each way in which they fall short.
[[nodiscard]] std::vector<Month> months_argument(Scope& scope, const json::Value& arguments);

// The days of one argument that names a day, a month or a year.
[[nodiscard]] std::optional<Period> days_argument(const json::Value& arguments,
                                                  std::string_view key);

// `from` and `to`, each a day, a month or a year: YYYY-MM-DD, YYYY-MM or YYYY. With neither, the
// result is `fallback`; with one, the other is that end of the data. Throws if it has no data.
[[nodiscard]] Period period_argument(const Scope& scope, const json::Value& arguments,
                                     Period fallback);

// `category`, as the ledger spells it.
[[nodiscard]] std::optional<std::string> category_argument(const Scope& scope,
                                                           const json::Value& arguments);

// An amount that must be exact in the currency of the answer. `key` names it in the error.
[[nodiscard]] Money decimal_argument(const Scope& scope, const json::Value& written,
                                     std::string_view key);

// A bound given as a number, in the currency of the answer.
[[nodiscard]] std::optional<Money> amount_argument(const Scope& scope, const json::Value& written);

}  // namespace ledgerveil::tools
