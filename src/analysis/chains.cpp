#include "analysis/chains.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <optional>
#include <span>
#include <utility>

#include "analysis/credibility.hpp"
#include "analysis/price.hpp"
#include "core/limits.hpp"

namespace ledgerveil::analysis {
namespace {

// The share of the candidates in its span that a chain must hold: nearly all, or where several
// bills with changing amounts go to one party, a part.
constexpr double kAlone = 0.7;
constexpr double kInCompany = 0.2;
// These bound the work at one party.
constexpr int kMostRounds = 6;

// Adds up each day's rows if most days have several.
std::vector<Payment> as_payments(RowSpan rows, bool may_add_up) {
  std::vector<Payment> days;
  days.reserve(rows.size());
  for (const Entry* row : rows) {
    if (days.empty() || days.back().date != row->date) days.push_back({row->date, {}, row, 0});
    days.back().amount += row->amount.abs();
    days.back().entry = row;
    ++days.back().row_count;
  }
  const auto shared =
      std::count_if(days.begin(), days.end(), [](const Payment& day) { return day.row_count > 1; });
  const bool adds_up = may_add_up && 4 * static_cast<std::size_t>(shared) >= 3 * days.size();
  if (shared == 0 || adds_up) return days;
  days.clear();
  for (const Entry* row : rows) days.push_back({row->date, row->amount.abs(), row});
  return days;
}

// Finds the chain's rows among the candidates' `rows`, from which its payments were made.
void claim_rows(Chain& chain, RowSpan rows) {
  for (const Payment& payment : chain.payments) {
    const auto end = std::upper_bound(rows.begin(), rows.end(), payment.entry);
    chain.rows.insert(chain.rows.end(), end - static_cast<std::ptrdiff_t>(payment.row_count), end);
  }
}

void drop_rows_of(const Chain& chain, Rows& rows) {
  Rows rest;
  rest.reserve(rows.size());
  std::set_difference(rows.begin(), rows.end(), chain.rows.begin(), chain.rows.end(),
                      std::back_inserter(rest));
  rows = std::move(rest);
}

// A purchase that falls on the beat before a subscription began, or after it ended, is not of it.
void trim_strays(Chain& chain) {
  std::vector<Payment>& payments = chain.payments;
  if (!has_fixed_price(payments)) return;
  const auto is_stray = [&](const Payment& end, const Payment& inner) {
    const bool follows_on = chain.rhythm->fits(std::abs(end.date - inner.date));
    return log_distance(end.amount, inner.amount) > (follows_on ? 0.4 : 0);
  };
  while (payments.size() > 2 && is_stray(payments.back(), payments[payments.size() - 2])) {
    payments.pop_back();
  }
  const auto first =
      std::adjacent_find(payments.begin(), payments.end() - 1, std::not_fn(is_stray));
  if (payments.end() - first >= 2) payments.erase(payments.begin(), first);
}

// A new price, a new billing day or a pause does not make a new series.
bool carries_on(const Chain& earlier, const Chain& later) {
  const Payment& last = earlier.payments.back();
  const Payment& next = later.payments.front();
  if (earlier.rhythm != later.rhythm || next.date <= last.date) return false;
  const double distance = log_distance(last.amount, next.amount);
  const bool both_vary = !has_fixed_price(earlier.payments) && !has_fixed_price(later.payments);
  const bool is_soon = next.date - last.date < 2 * later.rhythm->period_days();
  return distance == 0 || both_vary || later.rhythm->fits(next.date - last.date) ||
         (is_soon && distance < 0.3);
}

class Splitter {
 public:
  Splitter(const CategoryTraits& category, RowSpan rows, Date as_of)
      : category_(&category), left_(rows.begin(), rows.end()), as_of_(as_of) {}

  std::vector<Chain> split() && {
    const bool is_shop = category_->is_everyday();
    take_by_date(kAlone, !is_shop);
    take_by_price();
    join();
    for (Chain& chain : chains_) take_new_price(chain);
    take_by_date(kAlone, !is_shop);
    if (!is_shop) take_by_date(kInCompany, false);
    join();
    return std::move(chains_);
  }

 private:
  // Set prices that are merely billed on one day are told apart by price. Wages stay together.
  [[nodiscard]] bool is_bundle(const Chain& chain) const {
    return chain.payments.back().row_count > 1 && has_fixed_price(chain.payments) &&
           !chain.rhythm->is_frequent() && category_->name != Category::kPayroll;
  }

  void take_by_date(double share, bool may_add_up) {
    for (int round = 0; round < kMostRounds && left_.size() >= 2; ++round) {
      const std::vector<Payment> candidates = as_payments(left_, may_add_up);
      std::optional<Chain> chain = best_chain(candidates, share);
      if (!chain || is_bundle(*chain)) return;
      const Rivals rivals{.payments = candidates.size() - chain->payments.size(),
                          .is_among_purchases = !chains_.empty()};
      if (!is_credible(*chain, rivals, *category_, as_of_)) return;
      if (rivals.payments > 2) trim_strays(*chain);
      claim_rows(*chain, left_);
      drop_rows_of(*chain, left_);
      chains_.push_back(std::move(*chain));
    }
  }

  void take_by_price() {
    std::vector<std::pair<Money, const Entry*>> sorted;
    sorted.reserve(left_.size());
    for (const Entry* row : left_) sorted.emplace_back(row->amount, row);
    std::sort(sorted.begin(), sorted.end());
    std::vector<std::pair<std::size_t, std::size_t>> repeats;
    for (std::size_t first = 0, end = 1; first < sorted.size(); first = end++) {
      while (end < sorted.size() && sorted[end].first == sorted[first].first) ++end;
      if (end - first > 1) repeats.emplace_back(first, end);
    }
    // Where many prices repeat, a few payments at one of them prove nothing.
    const auto fewest = static_cast<std::size_t>(std::log(1 + static_cast<double>(repeats.size())));
    const std::size_t known = chains_.size();
    for (const auto& [first, end] : repeats) {
      if (end - first < fewest) continue;
      Rows rows;
      for (std::size_t index = first; index < end; ++index) rows.push_back(sorted[index].second);
      take_at_one_price(std::move(rows), repeats.size() - 1);
    }
    for (const Chain& chain : std::span(chains_).subspan(known)) drop_rows_of(chain, left_);
  }

  // There can be two subscriptions at the same price, but not two habits.
  void take_at_one_price(Rows rows, std::size_t other_prices) {
    const bool is_among_purchases = rows.size() < left_.size() || !chains_.empty();
    while (rows.size() >= 2 && chains_.size() < limits::kSeriesPerParty) {
      const std::vector<Payment> candidates = as_payments(rows, true);
      std::optional<Chain> chain = best_chain(candidates, kAlone);
      if (!chain && !category_->is_everyday()) chain = best_chain(candidates, 2 * kInCompany);
      if (!chain) return;
      const Rivals rivals{candidates.size() - chain->payments.size(), other_prices,
                          is_among_purchases};
      if (!is_credible(*chain, rivals, *category_, as_of_)) return;
      claim_rows(*chain, rows);
      drop_rows_of(*chain, rows);
      chains_.push_back(std::move(*chain));
    }
  }

  // A price that has only just risen has too few payments to be a chain of its own.
  void take_new_price(Chain& chain) {
    const double period = chain.rhythm->period_days();
    if (as_of_ - chain.payments.back().date > 4 * period) return;
    const Money old_price = chain.payments.back().amount;
    for (const Entry* row : rows_in(left_, {chain.payments.back().date, as_of_})) {
      const Payment& last = chain.payments.back();
      const Money amount = row->amount.abs();
      const bool is_rise = amount > old_price && log_distance(amount, old_price) < 0.3;
      const bool is_on_time = std::abs(row->date - last.date - period) <= std::min(3.5, period / 7);
      if (is_on_time && (last.amount == old_price ? is_rise : amount == last.amount)) {
        chain.payments.push_back({row->date, amount, row});
        chain.rows.push_back(row);
      }
    }
    drop_rows_of(chain, left_);
  }

  void join() {
    std::sort(chains_.begin(), chains_.end(), [](const Chain& one, const Chain& other) {
      return one.payments.front().entry < other.payments.front().entry;
    });
    std::vector<Chain> joined;
    for (Chain& chain : chains_) {
      const auto earlier = std::find_if(joined.begin(), joined.end(),
                                        [&](const Chain& one) { return carries_on(one, chain); });
      if (earlier == joined.end()) {
        joined.push_back(std::move(chain));
        continue;
      }
      earlier->payments.insert(earlier->payments.end(), chain.payments.begin(),
                               chain.payments.end());
      earlier->rows.insert(earlier->rows.end(), chain.rows.begin(), chain.rows.end());
      earlier->evidence += chain.evidence;
    }
    chains_ = std::move(joined);
  }

  const CategoryTraits* category_;
  Rows left_;
  Date as_of_;
  std::vector<Chain> chains_;
};

}  // namespace

std::vector<Chain> find_chains(const History& history, RowSpan rows, Date as_of) {
  if (rows.size() < 2) return {};
  const CategoryTraits& category = history.categories[rows.back()->category];
  if (category.name == Category::kCash) return {};
  return Splitter(category, rows, as_of).split();
}

}  // namespace ledgerveil::analysis
