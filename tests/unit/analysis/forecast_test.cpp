#include "analysis/forecast.hpp"

#include <doctest/doctest.h>

#include "analysis/backtest.hpp"
#include "analysis/outlook.hpp"
#include "ledger_builder.hpp"

using namespace ledgerveil;
using namespace ledgerveil::analysis;

namespace {

// 2,000 comes in on the 25th and 1,200 goes out on the 1st. Shopping is 310 in every month.
LedgerBuilder household(int month_count = 12, std::int64_t wage = 200000) {
  LedgerBuilder ledger;
  ledger.pay("Work", "income", months(1, "2023-01-25", month_count), {wage})
      .pay("Rent", "housing", months(1, "2023-01-01", month_count), {120000});
  for (const Date date : months(1, "2023-01-12", month_count)) {
    ledger.pay("Shop " + date.iso(), "groceries", {date}, {31000});
  }
  return ledger;
}

std::optional<Forecast> forecast_of(const History& history, int month_count) {
  return forecast(history, Patterns(history).series(), history.as_of, month_count);
}

}  // namespace

TEST_CASE("a steady household is forecast to the cent") {
  const Forecast ahead = *forecast_of(household().until("2023-12-31"), 3);
  REQUIRE(ahead.months.size() == 3);
  for (const MonthForecast& month : ahead.months) {
    CHECK(month.recurring_income == cents(200000));
    CHECK(month.recurring_spend == cents(120000));
    CHECK(month.variable_spend == cents(31000));
    CHECK(month.net() == cents(49000));
  }
  CHECK(ahead.steady_change == cents(49000));
  CHECK(income_verdict(ahead) == CostsCovered::kAll);
}

TEST_CASE("the rest of a month has only what is still to come") {
  const Forecast ahead = *forecast_of(
      household().pay("Rent", "housing", {day("2024-01-01")}, {120000}).until("2024-01-10"), 1);
  REQUIRE(ahead.months.size() == 2);
  CHECK(ahead.months[0].recurring_spend == cents(0));
  CHECK(ahead.months[0].recurring_income == cents(200000));
  CHECK(ahead.months[0].variable_spend == cents(21000));  // 21 of 31 days.
}

TEST_CASE("a bill that is a day late is still to be paid") {
  const Forecast ahead = *forecast_of(household().until("2024-01-02"), 1);
  CHECK(ahead.items.front().date == day("2024-01-03"));
  CHECK(ahead.items.front().amount == cents(-120000));
}

TEST_CASE("bills since an account's last statement are caught up only if it lags by little") {
  const auto rent_ahead = [](std::string_view as_of) {
    History history = household().until(as_of);
    history.accounts[0].covered.to = day("2023-12-31");
    return forecast_of(history, 1)->months[0].recurring_spend;
  };
  CHECK(rent_ahead("2024-01-20") == cents(120000));
  CHECK(rent_ahead("2024-06-20") == cents(0));
}

TEST_CASE("half a month that lacks the wage does not lower the income") {
  const History history = household(1).until("2023-02-15");
  CHECK(forecast_of(history, 1)->months[1].income() == cents(200000));
}

TEST_CASE("the lowest point is the eve of payday, and decides the verdict") {
  const Forecast ahead = *forecast_of(household().until("2023-12-31"), 3);
  const Outlook easy = outlook_from(ahead, cents(150000));
  CHECK(easy.lowest == cents(150000 - 120000 - 24 * 1000));
  CHECK(easy.lowest_date == day("2024-01-24"));
  CHECK(easy.verdict == CostsCovered::kAll);
  CHECK(!easy.runway_months);

  const Outlook tight = outlook_from(ahead, cents(130000));
  CHECK(tight.verdict == CostsCovered::kFixedOnly);
  CHECK(tight.shortfall_date == day("2024-01-11"));
  CHECK(outlook_from(ahead, cents(119999)).verdict == CostsCovered::kNotFixed);
}

TEST_CASE("runway runs on past the forecast at the steady rate") {
  const Forecast ahead = *forecast_of(household(12, 141000).until("2023-12-31"), 3);
  CHECK(income_verdict(ahead) == CostsCovered::kFixedOnly);
  // 100 is lost each month.
  CHECK(*outlook_from(ahead, cents(500000)).runway_months == doctest::Approx(50).epsilon(0.001));
}

TEST_CASE("a one-off purchase is not projected") {
  const History history =
      household().pay("Kitchens", "shopping", {day("2023-11-02")}, {900000}).until("2023-12-31");
  const Forecast ahead = *forecast_of(history, 1);
  CHECK(ahead.one_offs == 1);
  CHECK(ahead.months[0].variable_spend < cents(36000));
}

TEST_CASE("money that leaves for an account that is not in the balance is projected") {
  LedgerBuilder ledger = household();
  for (const Date date : months(1, "2023-01-26", 12)) {
    ledger.add("Card", "transfer", date, -20000, Kind::kTransfer).is_external = true;
    ledger.add("Fund", "transfer", date, -5000, Kind::kTransfer);
    ledger.add("Fund", "transfer", date, 5000, Kind::kTransfer).account = 1;
  }
  History history = ledger.until("2023-12-31");
  history.accounts.push_back(history.accounts[0]);
  CHECK(forecast_of(history, 1)->months[0].transfers == cents(-20000));
  history.accounts[1].is_liquid = false;
  CHECK(forecast_of(history, 1)->months[0].transfers == cents(-25000));
}

TEST_CASE("a gap in the statements is not taken for a month of no spending") {
  History history = household().until("2023-12-31");
  const Period gap = Month::parse("2023-10")->period();
  std::erase_if(history.entries, [&](const Entry& entry) { return gap.contains(entry.date); });
  history.accounts[0].gaps = {gap};
  CHECK(size_of(forecast_of(history, 1)->months[0].variable_spend) ==
        doctest::Approx(31000).epsilon(0.01));
}

TEST_CASE("under four weeks of history gives no forecast") {
  CHECK(!forecast_of(household(1).until("2023-01-27"), 1));
  CHECK(forecast_of(household(1).until("2023-01-28"), 1));
}

TEST_CASE("the backtest cannot see the month that it forecasts") {
  const History history =
      household().pay("Sofas", "shopping", {day("2023-12-02")}, {60000}).until("2023-12-31");
  std::vector<Month> complete;
  for (const Date date : months(1, "2023-01-01", 12)) complete.push_back(Month::of(date));
  const Patterns patterns(history);
  const Backtest test = *backtest(patterns, complete);
  CHECK(test.months_tested == 6);
  CHECK(test.forecast_error == cents(60000 / 6));
  CHECK(test.last_month_error == cents(60000 / 6));
  CHECK(test.three_month_error == cents(60000 / 6));
  CHECK(!backtest(patterns, std::span(complete).first(3)));
}
