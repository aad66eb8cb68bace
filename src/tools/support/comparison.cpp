#include "tools/support/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/support/arguments.hpp"

namespace ledgerveil::tools {
namespace {

constexpr int kMonthsInQuarter = 3;
constexpr int kMonthsInYear = 12;

bool ends_a_month(Date day) { return (day + 1).day() == 1; }

Period months_earlier(const Scope& scope, Period period, int months) {
  const Date end = std::min(period.to, data_span(scope).to);
  return {period.from.plus_months(-months),
          ends_a_month(end) ? (Month::of(end) - months).last_day() : end.plus_months(-months)};
}

int months_in(Period period) { return Month::of(period.to) - Month::of(period.from) + 1; }

// January or the first quarter is not taken for the year so far if the call gives its end.
bool is_running_year(const Scope& scope, Period period, const json::Value& arguments) {
  const Date last = data_span(scope).to;
  const bool is_open_ended = !arguments["from"].is_null() && arguments["to"].is_null();
  return period.from == Date::from_civil(last.year(), 1, 1) && period.to >= last &&
         (is_open_ended || months_in(period) > kMonthsInQuarter);
}

// A week from the 1st is like the week before it; a month so far is like the last one so far.
Period period_before(const Scope& scope, Period period) {
  const Date last = data_span(scope).to;
  if (period.from.day() == 1 && (ends_a_month(period.to) || period.to >= last)) {
    return months_earlier(scope, period, months_in(period));
  }
  return {period.from - period.length_days(), std::min(period.to, last) - period.length_days()};
}

}  // namespace

Period year_before(const Scope& scope, Period period) {
  return months_earlier(scope, period, kMonthsInYear);
}

std::optional<Baseline> baseline_for(Scope& scope, Period period, const json::Value& arguments) {
  const bool wants_year =
      arguments["compare"] == "year_before" || is_running_year(scope, period, arguments);
  const Period days = wants_year ? year_before(scope, period) : period_before(scope, period);
  if (days.overlaps(period)) {
    scope.note("A range of over a year overlaps the year before it, so it is not compared.");
    return std::nullopt;
  }
  if (!has_data(scope, days)) return std::nullopt;
  return Baseline{days, days == year_before(scope, period)};
}

json::Object describe(const Scope& scope, const Baseline& baseline) {
  return {{"from", baseline.days.from.iso()},
          {"to", baseline.days.to.iso()},
          {"basis", baseline.is_year_before ? "same_days_year_before" : "period_before"},
          {"complete", scope.coverage().judge(baseline.days).is_complete()}};
}

void read_for_comparison(Scope& scope, const std::function<void()>& read) {
  try {
    read();
  } catch (const MissingRate&) {
    scope.note("Earlier days lack an exchange rate, so there is no comparison with them.");
  }
}

std::string calendar_name(std::string_view month, std::string_view unit) {
  if (unit == "month") return std::string(month);
  const std::string_view year = month.substr(0, 4);
  if (unit == "year") return std::string(year);
  return fmt::format("{}-Q{}", year,
                     (Month::parse(month).value().number() - 1) / kMonthsInQuarter + 1);
}

std::vector<CalendarPeriod> calendar_periods(const Scope& scope, Period range,
                                             std::string_view unit) {
  const int length = unit == "month" ? 1 : unit == "quarter" ? kMonthsInQuarter : kMonthsInYear;
  const Period data = data_span(scope);
  std::vector<CalendarPeriod> periods;
  Month first = Month::of(std::max(range.from, data.from));
  first = first - (first.number() - 1) % length;
  for (; first.first_day() <= std::min(range.to, data.to); first = first + length) {
    const Period whole{first.first_day(), (first + (length - 1)).last_day()};
    const Period asked{std::max(whole.from, range.from), std::min(whole.to, range.to)};
    if (!has_data(scope, asked)) continue;
    periods.push_back({calendar_name(first.iso(), unit), asked,
                       asked == whole && scope.coverage().judge(whole).is_complete()});
  }
  return periods;
}

}  // namespace ledgerveil::tools
