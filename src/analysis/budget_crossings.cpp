#include "analysis/budget_crossings.hpp"

#include <algorithm>
#include <utility>

namespace ledgerveil::analysis {

std::vector<BudgetCrossing> find_budget_crossings(const History& history,
                                                  const std::map<std::uint32_t, Money>& limits) {
  struct Charge {
    const Entry* entry;
    Money amount;
  };
  std::map<std::pair<Month, std::uint32_t>, std::vector<Charge>> groups;
  for (const Entry& entry : history.entries) {
    history.for_each_part(entry, [&](const Part& part) {
      if (!part.is_spend() || !limits.contains(part.category)) return;
      groups[{Month::of(entry.date), part.category}].push_back({&entry, part.amount});
    });
  }
  std::vector<BudgetCrossing> found;
  for (auto& [key, charges] : groups) {
    std::stable_sort(charges.begin(), charges.end(), [](const Charge& one, const Charge& other) {
      return one.entry->import_seq < other.entry->import_seq;
    });
    BudgetCrossing crossing{.category = key.second, .limit = limits.at(key.second)};
    for (const auto& [entry, amount] : charges) {
      const bool was_within = crossing.spend <= crossing.limit;
      crossing.spend -= amount;
      if (was_within && crossing.spend > crossing.limit) crossing.entry = entry;
    }
    if (crossing.entry != nullptr && crossing.spend > crossing.limit) found.push_back(crossing);
  }
  return found;
}

}  // namespace ledgerveil::analysis
