#include "analysis/forecast.hpp"

#include <algorithm>
#include <tuple>

#include "analysis/projection.hpp"
#include "analysis/statistics.hpp"
#include "analysis/unscheduled.hpp"

namespace ledgerveil::analysis {
namespace {

constexpr int kMostDaysCaughtUp = 31;

// Late bills are still expected, but late income is not counted on.
bool is_expected(const History& history, const Series& series, Date origin) {
  if (!is_in_play(history.accounts[series.latest().account], origin)) return false;
  return series.is_income() ? series.status == Status::kOnTime : series.is_active();
}

std::optional<Projection> amounts_of(const Series& series) {
  const auto year = static_cast<std::size_t>(series.schedule.per_year());
  if (!series.price.is_variable || !series.price.changes.empty() || year < 4) return std::nullopt;
  return Projection(ordinary_amounts(series.payments, 2 * year), year <= 13 ? year : 0);
}

void add_items(const History& history, const Series& series, Period ahead,
               std::vector<ScheduledItem>& items) {
  const Account& account = history.accounts[series.latest().account];
  const std::optional<Projection> amounts = amounts_of(series);
  // An account that lags by months is taken as it stood: its bills alone would not bring it up to
  // date.
  const Date origin = ahead.from - 1;
  const bool is_stale = origin - account.covered.to > kMostDaysCaughtUp;
  const Date seen_until = is_stale ? origin : std::min(account.covered.to, origin);
  std::size_t step = 1;
  for (Date due = series.next_date(); due <= ahead.to;
       due = series.schedule.next_after(due), ++step) {
    // One that is due but could not have been seen yet is still to come out of the balance.
    if (due + series.schedule.grace_days() < seen_until) continue;
    const Money size =
        amounts ? nearest_money(std::max(0.0, amounts->at(step))) : series.price.amount;
    items.push_back(
        {std::max(due, ahead.from), series.is_income() ? size : -size, series.latest().merchant});
  }
}

void add_occurrences(const AddedAmount& added, Period ahead, std::vector<ScheduledItem>& items) {
  const int last = added.is_monthly ? Month::of(ahead.to) - Month::of(added.first) : 0;
  for (int step = 0; step <= last; ++step) {
    const Date day = added.first.plus_months(step);
    if (ahead.contains(day)) items.push_back({day, added.amount, std::nullopt});
  }
}

MonthForecast project_month(Period period, std::span<const Projection> streams, Month last_known) {
  const Month month = Month::of(period.from);
  const auto steps = static_cast<std::size_t>(std::max(1, month - last_known));
  const double share = 1.0 * period.length_days() / month.period().length_days();
  const auto positive = [&](Stream stream) {
    return nearest_money(share * std::max(0.0, streams[stream].at(steps)));
  };
  return {.period = period,
          .other_income = positive(kOtherIncome),
          .other_fixed_spend = positive(kFixedSpend),
          .variable_spend = positive(kVariableSpend),
          .transfers = nearest_money(share * streams[kTransfers].at(steps))};
}

Money steady_unscheduled_change(const Unscheduled& past) {
  const auto last_year = [&](Stream stream) {
    const std::span<const double> months = past.months[stream];
    return mean(months.last(std::min<std::size_t>(12, months.size())));
  };
  return nearest_money(last_year(kOtherIncome) + last_year(kTransfers) - last_year(kFixedSpend) -
                       last_year(kVariableSpend));
}

}  // namespace

std::optional<Forecast> forecast(const History& history, std::span<const Series> series,
                                 Date origin, int whole_months, const Scenario& scenario) {
  const Unscheduled past = unscheduled_flows(history, series, origin);
  if (past.covered_days < kFewestDaysToForecast) return std::nullopt;
  Forecast result{.steady_change = steady_unscheduled_change(past),
                  .history_months = static_cast<int>(past.months.front().size()),
                  .one_offs = past.one_offs};

  const Period ahead{origin + 1, (Month::of(origin) + whole_months).last_day()};
  std::vector<Projection> streams;
  streams.reserve(kStreamCount);
  for (const std::vector<double>& months : past.months) streams.emplace_back(months, 12);
  for (Date from = ahead.from; from <= ahead.to; from = result.months.back().period.to + 1) {
    result.months.push_back(
        project_month({from, Month::of(from).last_day()}, streams, past.last_month));
  }

  for (const Series& one : series) {
    if (!is_expected(history, one, origin) || scenario.cancelled.contains(one.latest().merchant)) {
      continue;
    }
    add_items(history, one, ahead, result.items);
    const Money monthly = one.yearly_amount().divided_by(12);
    result.steady_change += one.is_income() ? monthly : -monthly;
  }
  for (const AddedAmount& added : scenario.added) {
    add_occurrences(added, ahead, result.items);
    if (added.is_monthly) result.steady_change += added.amount;
  }
  std::sort(result.items.begin(), result.items.end(), [](const auto& one, const auto& other) {
    return std::tie(one.date, one.amount, one.merchant) <
           std::tie(other.date, other.amount, other.merchant);
  });
  for (const ScheduledItem& item : result.items) {
    MonthForecast& month = result.months[Month::of(item.date) - Month::of(ahead.from)];
    Money& income = item.merchant ? month.recurring_income : month.added_income;
    Money& spend = item.merchant ? month.recurring_spend : month.added_spend;
    (item.amount.is_in() ? income : spend) += item.amount.abs();
  }
  return result;
}

}  // namespace ledgerveil::analysis
