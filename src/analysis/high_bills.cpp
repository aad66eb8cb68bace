// A bill far above those around it, where neither the season nor a new price explains it.
#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include "analysis/anomaly.hpp"
#include "analysis/statistics.hpp"

namespace ledgerveil::analysis {
namespace {

constexpr std::size_t kNeighbours = 12;  // On each side.
constexpr std::size_t kFewestBills = 4;
// Times the median of its neighbours.
constexpr double kFixedFactor = 1.5;
constexpr double kVariableFactor = 2;
constexpr double kIrregularFactor = 2.5;
// Times their 90th percentile, so that a bill that swings widely needs a wider swing.
// A frequent bill has more chances to swing high.
constexpr double kMarginOverHighs = 1.4;
constexpr double kMarginIfFrequent = 1.7;
constexpr double kLeastExcess = 500;  // In minor units.

// Whether a bill nearly as high came straight after, straight before, or a year apart.
bool has_company(std::span<const Payment> bills, std::size_t index,
                 std::span<const Payment> around) {
  const Payment& bill = bills[index];
  const auto is_as_high = [&](const Payment& other) {
    return size_of(other.amount) >= 0.75 * size_of(bill.amount);
  };
  if (index > 0 && is_as_high(bills[index - 1])) return true;
  if (index + 1 < bills.size() && is_as_high(bills[index + 1])) return true;
  return std::any_of(around.begin(), around.end(), [&](const Payment& other) {
    return std::abs(std::abs(other.date - bill.date) - 365) <= 20 && is_as_high(other);
  });
}

void check_bills(std::span<const Payment> bills, double factor, const Series* series,
                 std::vector<Anomaly>& found) {
  if (bills.size() < kFewestBills) return;
  const bool is_frequent = series != nullptr && series->schedule.rhythm().is_frequent();
  const double margin =
      is_frequent && series->price.is_variable ? kMarginIfFrequent : kMarginOverHighs;
  std::vector<double> others;
  for (std::size_t index = 0; index < bills.size(); ++index) {
    const Payment& bill = bills[index];
    const std::size_t first = index - std::min(index, kNeighbours);
    const auto around = bills.first(std::min(bills.size(), index + kNeighbours + 1)).subspan(first);
    if (has_company(bills, index, around)) continue;
    others.clear();
    for (const Payment& other : around) {
      if (&other != &bill) others.push_back(size_of(other.amount));
    }
    const double size = size_of(bill.amount);
    const double usual = median(others);
    if (size < factor * usual || size - usual < kLeastExcess) continue;
    if (size < margin * quantile(others, 0.9)) continue;
    found.push_back({.type = AnomalyType::kHighBill,
                     .severity = series != nullptr ? Severity::kHigh : Severity::kMedium,
                     .date = bill.date,
                     .amount = bill.amount,
                     .usual = nearest_money(usual),
                     .evidence = {bill.entry},
                     .series = series});
  }
}

// A utility that keeps no schedule still sends bills.
std::vector<Payment> irregular_bills(const Patterns& patterns, const Party& party) {
  std::vector<Payment> bills;
  const std::string& category = patterns.history().categories[party.back()->category].name;
  if (party.back()->amount.is_in() || category != Category::kUtilities) return bills;
  for (const Entry* row : party) {
    if (patterns.series_with(*row) != nullptr) return {};
    bills.push_back({row->date, row->amount.abs(), row});
  }
  return bills;
}

}  // namespace

std::vector<Anomaly> find_high_bills(const Patterns& patterns) {
  std::vector<Anomaly> found;
  for (const Series& series : patterns.series()) {
    if (series.is_income()) continue;
    check_bills(series.payments, series.price.is_variable ? kVariableFactor : kFixedFactor, &series,
                found);
  }
  for (const Party& party : patterns.parties()) {
    check_bills(irregular_bills(patterns, party), kIrregularFactor, nullptr, found);
  }
  return found;
}

}  // namespace ledgerveil::analysis
