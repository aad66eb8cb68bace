// The same amount taken twice within days, where that is not how the merchant is usually paid.
#include <algorithm>
#include <cstddef>
#include <set>
#include <tuple>
#include <unordered_map>

#include "analysis/anomaly.hpp"

namespace ledgerveil::analysis {
namespace {

// A second charge can be held over a long weekend.
constexpr int kBillWindowDays = 4;
constexpr int kPurchaseWindowDays = 2;
constexpr int kRefundWindowDays = 60;
// In minor units. Below this, a second coffee or fare is far likelier than a mistake.
constexpr Money kLeastPurchase = Money::from_minor(1'000);
constexpr Money kLeastMealOrFare = Money::from_minor(2'000);

struct Twins {
  const Entry* first;
  const Entry* second;
};

// Looks only so far back, so that a day of many rows stays linear.
std::vector<Twins> twins_in(const Party& party) {
  constexpr std::size_t kLookBack = 24;
  std::vector<Twins> found;
  for (std::size_t later = 1; later < party.size(); ++later) {
    for (std::size_t back = 1; back <= std::min(later, kLookBack); ++back) {
      const Entry* earlier = party[later - back];
      if (party[later]->date - earlier->date > kBillWindowDays) break;
      if (earlier->amount != party[later]->amount) continue;
      found.push_back({earlier, party[later]});
      break;
    }
  }
  return found;
}

// Tells the twins at one merchant that look like a mistake from those that are its custom.
class Customs {
 public:
  Customs(const Party& party, std::span<const Twins> twins)
      : party_size_(party.size()), twin_count_(twins.size()) {
    for (const Twins& pair : twins) ++counts_[pair.second->amount.minor()].twins;
    // The share of rows that repeat a price is judged on a sample, to spare a busy merchant.
    constexpr std::size_t kSample = 400;
    std::set<Money> prices;
    for (std::size_t index = 0; index < party.size(); ++index) {
      const auto known = counts_.find(party[index]->amount.minor());
      if (known != counts_.end()) ++known->second.rows;
      if (index < kSample && !prices.insert(party[index]->amount).second) ++repeats_;
    }
    sampled_ = std::min(kSample, party.size());
  }

  [[nodiscard]] bool is_odd_for_bill(const Twins& pair, const Series& series) const {
    const std::size_t twins = counts_.at(pair.second->amount.minor()).twins;
    return twins <= 2 || 4 * twins <= series.payments.size();
  }

  [[nodiscard]] bool is_odd_for_purchase(const Twins& pair, const CategoryTraits& category) const {
    const Money least = category.has_set_prices() ? kLeastMealOrFare : kLeastPurchase;
    const bool is_near = pair.second->date - pair.first->date <= kPurchaseWindowDays;
    const bool has_price_list = repeats_ > 2 + sampled_ / 10;
    const bool is_rare = counts_.at(pair.second->amount.minor()).rows <= 3 && twin_count_ <= 3;
    // Among thousands of rows, some amounts meet by chance.
    const bool is_busy = party_size_ > 2'000;
    return is_near && is_rare && !has_price_list && !is_busy &&
           pair.second->amount.abs() >= least && category.name != Category::kCash &&
           category.name != Category::kPayroll;
  }

 private:
  struct Counts {
    std::size_t rows = 0;
    std::size_t twins = 0;
  };

  std::unordered_map<std::int64_t, Counts> counts_;  // Of the amounts that have twins.
  std::size_t party_size_;
  std::size_t twin_count_;
  std::size_t sampled_ = 0;
  std::size_t repeats_ = 0;
};

void mark_refunded(const History& history, std::vector<Anomaly>& anomalies) {
  std::set<std::tuple<std::uint32_t, Money, Date>> refunds;
  for (const Entry& entry : history.entries) {
    if (entry.kind == Kind::kRefund) refunds.emplace(entry.merchant, entry.amount, entry.date);
  }
  for (Anomaly& anomaly : anomalies) {
    const std::uint32_t merchant = anomaly.subject().merchant;
    const auto refund = refunds.lower_bound({merchant, anomaly.amount, anomaly.date});
    const std::tuple latest(merchant, anomaly.amount, anomaly.date + kRefundWindowDays);
    if (refund == refunds.end() || *refund > latest) continue;
    refunds.erase(refund);
    anomaly.is_refunded = true;
    anomaly.severity = Severity::kLow;
  }
}

}  // namespace

std::vector<Anomaly> find_double_billing(const Patterns& patterns) {
  std::vector<Anomaly> found;
  for (const Party& party : patterns.parties()) {
    if (party.front()->amount.is_in()) continue;
    const std::vector<Twins> twins = twins_in(party);
    if (twins.empty()) continue;
    const Customs customs(party, twins);
    for (const Twins& pair : twins) {
      const Series* of_first = patterns.series_with(*pair.first);
      const Series* of_second = patterns.series_with(*pair.second);
      if (of_first != nullptr && of_second != nullptr) continue;
      // A stray charge midway through a weekly series is the twin of both its neighbours.
      if (of_second != nullptr && !found.empty() && &found.back().subject() == pair.first) continue;
      const Series* series = of_first != nullptr ? of_first : of_second;
      const CategoryTraits& category = patterns.history().categories[pair.second->category];
      if (series != nullptr ? !customs.is_odd_for_bill(pair, *series)
                            : !customs.is_odd_for_purchase(pair, category)) {
        continue;
      }
      found.push_back({.type = AnomalyType::kDoubleBilling,
                       .severity = series != nullptr ? Severity::kHigh : Severity::kMedium,
                       .date = pair.second->date,
                       .amount = pair.second->amount.abs(),
                       .evidence = {pair.second, pair.first},
                       .series = series});
    }
  }
  mark_refunded(patterns.history(), found);
  return found;
}

}  // namespace ledgerveil::analysis
