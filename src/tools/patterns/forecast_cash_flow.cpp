#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/backtest.hpp"
#include "analysis/forecast.hpp"
#include "analysis/outlook.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "tools/patterns/patterns.hpp"
#include "tools/patterns/read_history.hpp"
#include "tools/patterns/scenario.hpp"
#include "tools/patterns/starting_balance.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

using analysis::CostsCovered;
using analysis::Forecast;

constexpr std::string_view kForecastCashFlowMethod =
    "Active recurring items fall on their due dates, which a weekend can move into another month. "
    "Other income, spend and transfers are "
    "projected from up to 24 months with a damped trend and a season, each kept only as far as it "
    "stands out from noise, and are spread evenly over a month. The balance pools bank accounts "
    "and cards, so one account can run lower. Fixed costs are recurring items, fixed-cost "
    "categories and transfers. The backtest forecasts recent months from the rows before each. "
    "These are estimates.";

constexpr int kUpcomingDays = 31;
constexpr int kShortHistoryMonths = 6;
constexpr std::size_t kMonthsToBacktestIn = 24;

std::string_view verdict_name(CostsCovered verdict) {
  if (verdict == CostsCovered::kAll) return "covers_all";
  return verdict == CostsCovered::kFixedOnly ? "covers_fixed_only" : "does_not_cover";
}

void add_outlook(json::Value& result, const Forecast& forecast, std::optional<Money> balance,
                 const Scope& scope) {
  result.set("income_verdict", verdict_name(analysis::income_verdict(forecast)));
  if (!balance) return;
  const analysis::Outlook outlook = analysis::outlook_from(forecast, *balance);
  result.set("verdict", verdict_name(outlook.verdict));
  result.set("lowest_balance", scope.money(outlook.lowest));
  result.set("lowest_date", outlook.lowest_date.iso());
  result.set("shortfall_date", date_json(outlook.shortfall_date));
  if (outlook.runway_months) result.set("runway_months", rounded(*outlook.runway_months, 1));
}

void add_months(json::Value& result, const Forecast& forecast, std::optional<Money> balance,
                const Scope& scope) {
  json::Array months;
  for (const analysis::MonthForecast& month : forecast.months) {
    if (balance) *balance += month.net() + month.transfers;
    json::Object row{{"month", Month::of(month.period.from).iso()},
                     {"income", scope.money(month.income())},
                     {"spend", scope.money(month.spend())},
                     {"net", scope.money(month.net())},
                     {"recurring_income", scope.money(month.recurring_income)},
                     {"recurring_spend", scope.money(month.recurring_spend)},
                     {"variable_spend", scope.money(month.spend() - month.recurring_spend)},
                     {"transfers", scope.money(month.transfers)},
                     {"closing_balance", scope.money(balance)}};
    if (month.period.from.day() == 1) {
      months.emplace_back(std::move(row));
    } else {
      result.set("rest_of_month", std::move(row));
    }
  }
  result.set("months", std::move(months));
  result.set("ending_balance", scope.money(balance));
}

Money total_change(const Forecast& forecast) {
  Money sum;
  for (const analysis::MonthForecast& month : forecast.months) sum += month.net() + month.transfers;
  return sum;
}

json::Value baseline_json(const Forecast& baseline, const Forecast& changed,
                          std::optional<Money> balance, const Scope& scope) {
  json::Value result =
      json::Object{{"difference", scope.money(total_change(changed) - total_change(baseline))}};
  add_outlook(result, baseline, balance, scope);
  return result;
}

json::Array upcoming(const Forecast& forecast, const analysis::History& history, Scope& scope) {
  json::Array items;
  for (const analysis::ScheduledItem& item : forecast.items) {
    if (item.date > history.as_of + kUpcomingDays) break;
    if (!item.merchant) continue;
    if (items.size() == limits::kListedUpcoming) {
      scope.note(fmt::format("`upcoming` lists only the first {} items; the totals hold them all.",
                             limits::kListedUpcoming));
      break;
    }
    items.emplace_back(json::Object{{"date", item.date.iso()},
                                    {"merchant", history.merchants[*item.merchant]},
                                    {"amount", scope.money(item.amount)}});
  }
  return items;
}

json::Value backtest_json(const analysis::Patterns& patterns, Scope& scope) {
  const std::optional<analysis::Backtest> test =
      analysis::backtest(patterns, scope.coverage().complete_months(kMonthsToBacktestIn));
  if (!test) {
    scope.note("The error is unknown: a backtest needs four complete months in a row.");
    return nullptr;
  }
  return json::Object{{"months_tested", test->months_tested},
                      {"mean_absolute_error", scope.money(test->forecast_error)},
                      {"last_month_error", scope.money(test->last_month_error)},
                      {"three_month_average_error", scope.money(test->three_month_error)}};
}

void note_caveats(const Forecast& forecast, const analysis::Patterns& patterns, Scope& scope) {
  if (forecast.history_months < kShortHistoryMonths) {
    scope.note(
        fmt::format("This rests on only {} of history, so it is rough and lacks rarer bills.",
                    text::counted(forecast.history_months, "month")));
  }
  if (forecast.one_offs > 0) {
    scope.note(fmt::format("{} taken as one-off, and not projected in full.",
                           text::counted(forecast.one_offs, "very large transaction was",
                                         "very large transactions were")));
  }
  std::vector<std::string> late;
  for (const analysis::Series& series : patterns.series()) {
    if (series.is_income() && series.status == analysis::Status::kOverdue) {
      late.push_back(patterns.history().merchants[series.latest().merchant]);
    }
  }
  if (!late.empty()) {
    scope.note(fmt::format("Income that is overdue is not counted on: {}.", listed(late, 5)));
  }
  scope.note_skipped_rows(scope.coverage().span());
  note_lagging_accounts(scope, "The starting balance lacks whatever has happened there since.");
}

}  // namespace

json::Value forecast_cash_flow(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  const analysis::History history = read_history(scope);
  const analysis::Patterns patterns(history);
  const std::optional<Money> balance = starting_balance(scope, history, arguments);
  const auto project = [&](const analysis::Scenario& scenario) {
    return analysis::forecast(history, patterns.series(), history.as_of,
                              static_cast<int>(arguments["months"].integer()), scenario);
  };
  const std::optional<Forecast> baseline = project({});

  json::Value result = json::Object{{"verdict", nullptr},
                                    {"income_verdict", nullptr},
                                    {"starting_balance", scope.money(balance)},
                                    {"ending_balance", nullptr},
                                    {"baseline_ending_balance", nullptr},
                                    {"baseline", nullptr},
                                    {"lowest_balance", nullptr},
                                    {"lowest_date", nullptr},
                                    {"shortfall_date", nullptr},
                                    {"runway_months", nullptr},
                                    {"history_months", baseline ? baseline->history_months : 0},
                                    {"rest_of_month", nullptr},
                                    {"months", json::Array()},
                                    {"upcoming", json::Array()},
                                    {"backtest", nullptr}};
  if (baseline) {
    const analysis::Scenario scenario = scenario_for(
        scope, arguments, patterns, {history.as_of + 1, baseline->months.back().period.to});
    const Forecast forecast = scenario.empty() ? *baseline : project(scenario).value();
    add_outlook(result, forecast, balance, scope);
    add_months(result, forecast, balance, scope);
    if (balance) {
      result.set("baseline_ending_balance", scope.money(*balance + total_change(*baseline)));
    }
    if (!scenario.empty())
      result.set("baseline", baseline_json(*baseline, forecast, balance, scope));
    result.set("upcoming", upcoming(forecast, history, scope));
    note_caveats(forecast, patterns, scope);
    result.set("backtest", backtest_json(patterns, scope));
  } else {
    scope.note(fmt::format(
        "There is too little history to forecast: it takes {} days of a bank account or card, and "
        "a year is best. Import earlier statements.",
        analysis::kFewestDaysToForecast));
  }
  return scope.finish(std::move(result.object()), kForecastCashFlowMethod);
}

}  // namespace ledgerveil::tools
