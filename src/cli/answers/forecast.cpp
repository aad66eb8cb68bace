#include <fmt/format.h>

#include "cli/answers/commands.hpp"
#include "cli/answers/layout.hpp"
#include "cli/answers/question.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

std::string_view covered_costs(const json::Value& verdict) {
  if (verdict == "covers_all") return "all costs";
  return verdict == "covers_fixed_only" ? "only the fixed costs" : "not even the fixed costs";
}

void print_months(const json::Value& forecast) {
  json::Array months = forecast["months"].array();
  if (json::Value rest = forecast["rest_of_month"]; !rest.is_null()) {
    rest.set("month", plain(rest["month"]) + " (rest)");
    months.insert(months.begin(), rest);
  }
  Table table({{"Month"},
               right("Income"),
               right("Spend"),
               right("Net"),
               right("Transfers"),
               right("Balance")});
  if (!months.empty()) table.add({"Start", "", "", "", "", amount(forecast["starting_balance"])});
  for (const json::Value& month : months) {
    table.add({plain(month["month"]), amount(month["income"]), amount(month["spend"]),
               signed_amount(month["net"]), signed_amount(month["transfers"]),
               amount(month["closing_balance"])});
  }
  print_section(table);
}

void print_findings(const json::Value& forecast) {
  Table table({{""}, {""}});
  const auto add_if = [&](std::string_view key, std::string label, const auto& word) {
    if (!forecast[key].is_null()) table.add({std::move(label), std::string(word(forecast[key]))});
  };
  add_if("verdict", "Cash and income cover", covered_costs);
  add_if("income_verdict", "Income alone covers", covered_costs);
  add_if("lowest_balance", "Lowest balance", [&](const json::Value& lowest) {
    return fmt::format("{} on {}", amount(lowest), plain(forecast["lowest_date"]));
  });
  add_if("shortfall_date", "Below zero from", plain);
  add_if("runway_months", "Months of runway", plain);
  add_if("backtest", "Error in a month's net", [](const json::Value& test) {
    return fmt::format("{} on average, over {}", amount(test["mean_absolute_error"]),
                       text::counted(test["months_tested"].integer(), "past month"));
  });
  print_section(table);
}

void print_baseline(const json::Value& forecast) {
  const json::Value& baseline = forecast["baseline"];
  if (baseline.is_null()) return;
  Table table({{""}, right("With the changes"), right("Without")});
  table.add({"Ending balance", amount(forecast["ending_balance"]),
             amount(forecast["baseline_ending_balance"])});
  table.add(
      {"Lowest balance", amount(forecast["lowest_balance"]), amount(baseline["lowest_balance"])});
  table.add(
      {"Below zero from", plain(forecast["shortfall_date"]), plain(baseline["shortfall_date"])});
  table.add({"Difference", signed_amount(baseline["difference"]), ""});
  print_section(table);
}

void print_forecast(const json::Value& forecast) {
  print_title("Forecast", forecast);
  print_months(forecast);
  print_findings(forecast);
  print_baseline(forecast);
  Table upcoming({{"Coming up"}, right("Amount"), {"Merchant"}});
  for (const json::Value& item : forecast["upcoming"].array()) {
    upcoming.add({plain(item["date"]), amount(item["amount"]), plain(item["merchant"])});
  }
  print_section(upcoming);
}

}  // namespace

Command forecast_command() {
  return {.name = "forecast",
          .summary = "Project income, spend and the balance",
          .example = "ledgerveil forecast --months 6 --what-if -400/month --without Netflix",
          .options = with_common_options(
              {{"--months", "N", "How many months ahead, from 1 to 6"},
               {"--starting-balance", "AMOUNT", "Start from this, not from the accounts' balances"},
               {.name = "--what-if",
                .value_name = "CHANGE",
                .help = "Try an amount: -400/month, or 250@2026-05-10 once",
                .is_repeated = true},
               {.name = "--without",
                .value_name = "MERCHANT",
                .help = "Try cancelling its recurring payments",
                .is_repeated = true}}),
          .run = [](const Invocation& call) {
            return answer(call, "forecast_cash_flow", print_forecast);
          }};
}

}  // namespace ledgerveil::cli
