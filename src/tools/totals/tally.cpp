#include "tools/totals/tally.hpp"

#include <algorithm>

#include "tools/support/cells.hpp"
#include "tools/totals/filter.hpp"

namespace ledgerveil::tools {

void Tally::add(std::string_view name, Money amount) {
  auto place = sums_.lower_bound(name);
  if (place == sums_.end() || place->first != name) place = sums_.emplace_hint(place, name, Sum());
  for (Sum* sum : {&place->second, &total_}) {
    sum->amount += amount;
    ++sum->count;
  }
}

Tally::Sum Tally::of(std::string_view name) const {
  const auto found = sums_.find(name);
  return found == sums_.end() ? Sum() : found->second;
}

std::vector<Tally::Line> Tally::ranked(std::size_t most) const {
  std::vector<Line> lines;
  lines.reserve(sums_.size());
  for (const auto& [name, sum] : sums_) lines.push_back({name, sum.amount, sum.count});
  std::stable_sort(lines.begin(), lines.end(),
                   [](const Line& left, const Line& right) { return left.amount > right.amount; });
  lines.resize(std::min(most, lines.size()));
  return lines;
}

Tally spend_by_category(const Scope& scope, Period period) {
  Tally tally;
  auto row = select(scope, spending_in(period), "category, amount_cents");
  while (row.step()) tally.add(row.text(0), -money_at(row, 1));
  return tally;
}

Money fixed_spend(const Tally& by_category, const std::vector<ListedCategory>& vocabulary) {
  Money fixed;
  for (const ListedCategory& category : vocabulary) {
    if (category.is_fixed_cost) fixed += by_category.of(category.name).amount;
  }
  return fixed;
}

}  // namespace ledgerveil::tools
