#include "tools/totals/tally.hpp"

#include <algorithm>

namespace ledgerveil::tools {

void Tally::add(std::string_view name, Money amount, std::int64_t transaction) {
  auto place = sums_.lower_bound(name);
  if (place == sums_.end() || place->first != name) place = sums_.emplace_hint(place, name, Sum());
  for (Sum* sum : {&place->second, &total_}) {
    sum->amount += amount;
    if (sum->last_transaction != transaction) ++sum->count;
    sum->last_transaction = transaction;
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

}  // namespace ledgerveil::tools
