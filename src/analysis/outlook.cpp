#include "analysis/outlook.hpp"

namespace ledgerveil::analysis {
namespace {

constexpr double kDaysInMonth = 365.25 / 12;

struct Path {
  Money end;
  Money lowest;
  Date lowest_date;
  std::optional<Date> shortfall_date;

  void pass(Date day, Money balance) {
    end = balance;
    if (balance.is_out() && !shortfall_date) shortfall_date = day;
    if (balance >= lowest) return;
    lowest = balance;
    lowest_date = day;
  }
};

Path walk(const Forecast& forecast, Money balance, bool with_variable_spend) {
  const Date origin = forecast.months.front().period.from - 1;
  Path path{.lowest = balance, .lowest_date = origin};
  path.pass(origin, balance);
  auto item = forecast.items.begin();
  for (const MonthForecast& month : forecast.months) {
    Money spread = month.other_income + month.transfers - month.other_fixed_spend;
    if (with_variable_spend) spread -= month.variable_spend;
    for (Date day = month.period.from; day <= month.period.to; day = day + 1) {
      for (; item != forecast.items.end() && item->date == day; ++item) balance += item->amount;
      const int days_in = day - month.period.from + 1;
      path.pass(day, balance + spread.times(days_in).divided_by(month.period.length_days()));
    }
    balance += spread;
  }
  return path;
}

}  // namespace

Outlook outlook_from(const Forecast& forecast, Money balance) {
  const Path path = walk(forecast, balance, true);
  const Date origin = forecast.months.front().period.from - 1;
  Outlook outlook{.lowest = path.lowest,
                  .lowest_date = path.lowest_date,
                  .shortfall_date = path.shortfall_date};
  if (path.shortfall_date) {
    const bool covers_fixed = !walk(forecast, balance, false).shortfall_date;
    outlook.verdict = covers_fixed ? CostsCovered::kFixedOnly : CostsCovered::kNotFixed;
    outlook.runway_months = (*path.shortfall_date - origin) / kDaysInMonth;
  } else if (forecast.steady_change.is_out()) {
    outlook.runway_months = (forecast.months.back().period.to - origin) / kDaysInMonth +
                            size_of(path.end) / size_of(forecast.steady_change);
  }
  return outlook;
}

CostsCovered income_verdict(const Forecast& forecast) {
  Money net;
  Money variable_spend;
  for (const MonthForecast& month : forecast.months) {
    net += month.net();
    variable_spend += month.variable_spend;
  }
  if (!net.is_out()) return CostsCovered::kAll;
  return (net + variable_spend).is_out() ? CostsCovered::kNotFixed : CostsCovered::kFixedOnly;
}

}  // namespace ledgerveil::analysis
