#include "analysis/history.hpp"

#include <algorithm>
#include <cmath>

namespace ledgerveil::analysis {
namespace {

int days_in_both(Period one, Period other) {
  return std::max(0, std::min(one.to, other.to) - std::max(one.from, other.from) + 1);
}

template <typename Item, typename DateOf>
std::span<Item> slice(std::span<Item> items, Period period, DateOf date_of) {
  const auto first = std::partition_point(items.begin(), items.end(),
                                          [&](Item& item) { return date_of(item) < period.from; });
  const auto end = std::partition_point(first, items.end(),
                                        [&](Item& item) { return date_of(item) <= period.to; });
  return {first, end};
}

}  // namespace

int Account::days_covered(Period period) const {
  int days = days_in_both(covered, period);
  for (const Period gap : gaps) days -= days_in_both(gap, period);
  return std::max(0, days);
}

bool CategoryTraits::is_everyday() const {
  return has_set_prices() || name == Category::kGroceries || name == Category::kShopping ||
         name == Category::kTravel;
}

std::span<const Entry> History::entries_in(Period period) const {
  return slice(std::span(entries), period, [](const Entry& entry) { return entry.date; });
}

RowSpan rows_in(RowSpan rows, Period period) {
  return slice(rows, period, [](const Entry* entry) { return entry->date; });
}

std::vector<Party> group_by_party(const History& history) {
  std::vector<Party> parties(2 * history.merchants.size());
  for (const Entry& entry : history.entries) {
    const bool is_spend = entry.kind == Kind::kSpend && entry.amount.is_out();
    const bool is_income = entry.kind == Kind::kIncome && entry.amount.is_in();
    if (is_spend || is_income) parties[2 * entry.merchant + (is_income ? 1 : 0)].push_back(&entry);
  }
  std::erase_if(parties, [](const Party& party) { return party.empty(); });
  return parties;
}

Money nearest_money(double minor_units) {
  constexpr double kLargest = 9e18;
  if (!(std::abs(minor_units) < kLargest)) throw_amount_overflow();
  return Money::from_minor(static_cast<std::int64_t>(std::llround(minor_units)));
}

}  // namespace ledgerveil::analysis
