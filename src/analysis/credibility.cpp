#include "analysis/credibility.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/price.hpp"
#include "analysis/statistics.hpp"

namespace ledgerveil::analysis {
namespace {

// Evidence is in nats: 6 is odds of 400 to 1.
constexpr double kEvidenceNeeded = 6;
constexpr double kMoreOnceEnded = 3;
constexpr double kEvidencePerLink = 0.7;

// In minor units, since a cent, a penny and a yen are of roughly the same worth.
constexpr double kPocketMoney = 1'000;
constexpr double kLargeBasket = 30'000;

// The median distance between amounts that are `lag` payments apart.
double spread(std::span<const Payment> payments, std::size_t lag) {
  std::vector<double> distances;
  for (std::size_t index = lag; index < payments.size(); ++index) {
    distances.push_back(log_distance(payments[index - lag].amount, payments[index].amount));
  }
  return median(distances);
}

// Two monthly bills a fortnight apart keep a beat together, but their amounts take turns.
bool takes_turns(const Chain& chain) {
  if (chain.rhythm->step_days > 0) return false;
  for (std::size_t lag = 2; lag <= 3 && 2 * lag < chain.payments.size(); ++lag) {
    // A short chain can alternate by luck, so there only set prices count.
    const double apart = spread(chain.payments, lag);
    if (apart > 0 && chain.payments.size() < 8 * lag) continue;
    if (spread(chain.payments, 1) > 3 * apart + 0.1) return true;
  }
  return false;
}

// The Friday coffee and the weekly shop are regular, but nobody is billed for them.
bool is_habit(const Chain& chain, const CategoryTraits& category) {
  if (!category.is_everyday()) return false;
  const std::span<const Payment> payments = chain.payments;
  const double usual = median(ordinary_amounts(payments, payments.size()));
  if (has_fixed_price(payments)) {
    const double each = usual / static_cast<double>(payments.back().row_count);
    return chain.rhythm->is_frequent() && category.has_set_prices() && each < kPocketMoney;
  }
  const auto at_weekends = std::count_if(payments.begin(), payments.end(),
                                         [](const Payment& one) { return one.date.is_weekend(); });
  if (3 * static_cast<std::size_t>(at_weekends) > 2 * payments.size() && payments.size() > 2) {
    return true;
  }
  const bool is_shop = payments.back().entry->is_brand || category.name == Category::kDining;
  return is_shop && usual < kLargeBasket && chain.rhythm->is_frequent();
}

// Two purchases can cost the same by chance, but seldom a large sum or one from a price list.
bool looks_like_a_fee(Money amount) {
  const std::int64_t ending = amount.minor() % 100;
  const bool is_listed = ending == 0 || ending == 90 || ending == 95 || ending == 99;
  return size_of(amount) >= (is_listed ? kPocketMoney : 10 * kPocketMoney);
}

// Two payments make a series only at a long interval, or when they are all that there is.
bool is_enough_as_pair(const Chain& chain, Rivals rivals, const CategoryTraits& category) {
  const Rhythm& rhythm = *chain.rhythm;
  const Payment& last = chain.payments.back();
  const double distance = log_distance(chain.payments.front().amount, last.amount);
  if (rhythm.is_frequent() || rivals.payments > 0) return false;
  if (rhythm.per_year > 1) return distance == 0 && !rivals.is_among_purchases;
  if (rivals.is_among_purchases &&
      (category.has_round_amounts() || !looks_like_a_fee(last.amount))) {
    return false;
  }
  if (!category.is_everyday()) return true;
  return size_of(last.amount) >= kPocketMoney && distance < 0.2 &&
         category.name != Category::kDining;
}

// What the amounts and the category add to the evidence of the dates.
double supporting_evidence(const Chain& chain, const CategoryTraits& category) {
  const double as_bill = category.is_fixed_cost ? 2 : 0;
  if (has_fixed_price(chain.payments)) return as_bill + (category.has_round_amounts() ? 1 : 3.5);
  const bool are_alike = spread(chain.payments, 1) < 0.2;
  if (category.is_everyday()) return are_alike ? 1.5 : -4;
  if (are_alike) return as_bill + (category.has_round_amounts() ? 1.5 : 2.5);
  return category.is_fixed_cost ? as_bill : -1;
}

}  // namespace

bool is_credible(const Chain& chain, Rivals rivals, const CategoryTraits& category, Date as_of) {
  const auto count = static_cast<double>(chain.payments.size());
  const auto left_over = static_cast<double>(rivals.payments);
  if (chain.evidence < kEvidencePerLink * (count - 1)) return false;
  if (count == 2 && !is_enough_as_pair(chain, rivals, category)) return false;

  const bool is_fixed = has_fixed_price(chain.payments);
  if (!is_fixed && category.is_everyday() && (left_over > count / 3 || chain.filled < 0.8)) {
    return false;
  }
  const bool has_ended = as_of - chain.payments.back().date > 1.2 * chain.rhythm->period_days() + 7;
  const double luck = (is_fixed ? 2 : 3) * std::log(1 + left_over) +
                      2 * std::log(1 + static_cast<double>(rivals.prices));
  const double needed = kEvidenceNeeded + luck + (has_ended ? kMoreOnceEnded : 0);
  return chain.evidence + supporting_evidence(chain, category) >= needed && !takes_turns(chain) &&
         !is_habit(chain, category);
}

}  // namespace ledgerveil::analysis
