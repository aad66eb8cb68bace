// When each month's spend in a category went over its limit, in the order that imports told it.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "analysis/history.hpp"

namespace ledgerveil::analysis {

struct BudgetCrossing {
  const Entry* entry = nullptr;  // The row that took the month over.
  std::uint32_t category = 0;
  Money spend;  // The month's whole spend in the category.
  Money limit;
};

// `limits` is by category. A month that refunds brought back under its limit is left out.
[[nodiscard]] std::vector<BudgetCrossing> find_budget_crossings(
    const History& history, const std::map<std::uint32_t, Money>& limits);

}  // namespace ledgerveil::analysis
