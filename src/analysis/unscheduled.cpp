#include "analysis/unscheduled.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/statistics.hpp"

namespace ledgerveil::analysis {
namespace {

constexpr int kMonthsUsed = 24;
// Part of a month may hold the rent and lack the wage, so it is used only for want of a whole one.
constexpr int kDaysInWholeMonth = 27;
constexpr int kDaysInPartMonth = 14;

struct Movement {
  std::uint32_t account;
  std::size_t month;
  double amount;
};

using Movements = std::array<std::vector<Movement>, kStreamCount>;

// The months in which some account covers enough days, and all those between them.
std::vector<Period> usable_months(const History& history, Date origin, int fewest_days) {
  const auto is_usable = [&](Month month) {
    const Period known{month.first_day(), std::min(month.last_day(), origin)};
    return std::any_of(history.accounts.begin(), history.accounts.end(), [&](const Account& one) {
      return is_in_play(one, origin) && one.days_covered(known) >= fewest_days;
    });
  };
  Month last = Month::of(origin);
  if (!is_usable(last)) last = last - 1;
  std::vector<Period> months;
  for (Month month = last - (kMonthsUsed - 1); month <= last; month = month + 1) {
    if (!months.empty() || is_usable(month)) months.push_back(month.period());
  }
  return months;
}

Movements movements_in(const History& history, std::span<const Series> series,
                       std::span<const Period> months, Date origin) {
  std::vector<bool> is_scheduled(history.entries.size());
  for (const Series& one : series) {
    for (const Entry* row : one.rows) is_scheduled[row - history.entries.data()] = true;
  }
  Movements movements;
  for (std::size_t month = 0; month < months.size(); ++month) {
    const Period known{months[month].from, std::min(months[month].to, origin)};
    for (const Entry& entry : history.entries_in(known)) {
      const Account& account = history.accounts[entry.account];
      if (account.is_closed && account.covered.to <= origin) continue;
      history.for_each_part(entry, [&](const Part& part) {
        const auto amount = static_cast<double>(part.amount.minor());
        const auto add = [&](Stream stream, double value) {
          movements[stream].push_back({entry.account, month, value});
        };
        const bool is_transfer = part.kind == Kind::kTransfer;
        if (!account.is_liquid) {
          // What reached a loan or an investment from the other accounts has left the balance.
          if (is_transfer && !part.is_external) add(kTransfers, -amount);
        } else if (is_scheduled[&entry - history.entries.data()]) {
          return;
        } else if (is_transfer) {
          if (part.is_external) add(kTransfers, amount);
        } else if (part.kind == Kind::kIncome) {
          add(kOtherIncome, amount);
        } else {
          add(history.categories[part.category].is_fixed_cost ? kFixedSpend : kVariableSpend,
              -amount);
        }
      });
    }
  }
  return movements;
}

// A new kitchen or a legacy will not come again. A row is taken for one if it is over twice the
// third largest and exceeds half of a usual month, and it then counts as that third largest.
std::size_t cut_one_offs(std::vector<Movement>& movements, std::size_t month_count) {
  std::array<double, 3> largest{};
  std::vector<double> totals(month_count);
  for (const Movement& movement : movements) {
    const double size = std::abs(movement.amount);
    totals[movement.month] += size;
    if (size <= largest.back()) continue;
    largest.back() = size;
    std::sort(largest.begin(), largest.end(), std::greater());
  }
  // In a few months, a large row may be the first sight of something regular.
  if (month_count < 4) return 0;
  const double ceiling = std::max(2 * largest.back(), median(totals) / 2);
  std::size_t count = 0;
  for (Movement& movement : movements) {
    if (std::abs(movement.amount) <= ceiling) continue;
    movement.amount = std::copysign(largest.back(), movement.amount);
    ++count;
  }
  return count;
}

std::vector<double> monthly_totals(const History& history, std::span<const Movement> movements,
                                   std::span<const Period> months, Date origin) {
  std::vector<double> totals(months.size());
  std::vector<double> by_account(history.accounts.size());
  for (const Movement& movement : movements) {
    totals[movement.month] += movement.amount;
    by_account[movement.account] += movement.amount;
  }
  for (std::size_t index = 0; index < by_account.size(); ++index) {
    if (by_account[index] == 0) continue;
    const auto known_days = [&](Period period) {
      return history.accounts[index].days_covered({period.from, std::min(period.to, origin)});
    };
    // A few days' rows are not scaled up to a month.
    const double rate =
        by_account[index] / std::max(28, known_days({months.front().from, months.back().to}));
    for (std::size_t month = 0; month < months.size(); ++month) {
      totals[month] += rate * (months[month].length_days() - known_days(months[month]));
    }
  }
  return totals;
}

}  // namespace

bool is_in_play(const Account& account, Date origin) {
  return account.is_liquid && !(account.is_closed && account.covered.to <= origin);
}

Unscheduled unscheduled_flows(const History& history, std::span<const Series> series, Date origin) {
  std::vector<Period> months = usable_months(history, origin, kDaysInWholeMonth);
  if (months.empty()) months = usable_months(history, origin, kDaysInPartMonth);
  if (months.empty()) return {};
  Unscheduled flows{.last_month = Month::of(months.back().from)};
  for (const Account& account : history.accounts) {
    if (!is_in_play(account, origin)) continue;
    flows.covered_days =
        std::max(flows.covered_days, account.days_covered({account.covered.from, origin}));
  }
  Movements movements = movements_in(history, series, months, origin);
  for (std::size_t stream = 0; stream < kStreamCount; ++stream) {
    flows.one_offs += cut_one_offs(movements[stream], months.size());
    flows.months[stream] = monthly_totals(history, movements[stream], months, origin);
  }
  return flows;
}

}  // namespace ledgerveil::analysis
