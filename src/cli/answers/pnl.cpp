#include <fmt/format.h>

#include <algorithm>

#include "cli/answers/commands.hpp"
#include "cli/answers/layout.hpp"
#include "cli/answers/question.hpp"

namespace ledgerveil::cli {
namespace {

// More would not fit across a terminal.
constexpr std::size_t kPeriodColumns = 6;

std::string period_label(const json::Value& period) {
  return plain(period["period"]) + (period["complete"] == false ? "*" : "");
}

// A line for each source and category, with a column for each of `periods` and one for the total.
void print_statement(const json::Value& answer, const json::Array& periods) {
  std::vector<Table::Column> columns = {{""}, {""}};
  for (const json::Value& period : periods) columns.push_back(right(period_label(period)));
  columns.push_back(right("Total"));
  Table table(columns);
  const auto add_total = [&](const std::string& label, std::string_view key) {
    std::vector<std::string> cells = {label, ""};
    for (const json::Value& period : periods) cells.push_back(amount(period[key]));
    cells.push_back(amount(answer[key]));
    table.add(cells);
  };
  const auto add_lines = [&](std::string_view list, std::string_view name, std::string_view key) {
    for (const json::Value& line : answer[list].array()) {
      std::vector<std::string> cells = {"", plain(line[name])};
      for (std::size_t index = 0; index < periods.size(); ++index) {
        cells.push_back(amount(line["by_period"].array().at(index)));
      }
      cells.push_back(amount(line[key]));
      table.add(cells);
    }
  };
  add_total("Income", "income");
  add_lines("income_sources", "merchant", "income");
  add_total("Spend", "spend");
  add_lines("categories", "category", "spend");
  add_total("Net", "net");
  print_section(table);
}

void print_profit_and_loss(const json::Value& answer) {
  print_title(fmt::format("Profit and loss, {} to {}", plain(answer["from"]), plain(answer["to"])),
              answer);
  const json::Array& periods = answer["periods"].array();
  const bool has_columns = periods.size() > 1 && periods.size() <= kPeriodColumns;
  print_statement(answer, has_columns ? periods : json::Array());

  Table table({{"Period"}, right("Income"), right("Spend"), right("Net")});
  const auto add = [&](const std::string& label, const json::Value& totals) {
    table.add({label, amount(totals["income"]), amount(totals["spend"]), amount(totals["net"])});
  };
  if (periods.size() > kPeriodColumns) {
    for (const json::Value& period : periods) add(period_label(period), period);
  }
  if (const json::Value& before = answer["previous"]; !before.is_null()) {
    add(before["complete"] == false ? "Same days a year before*" : "Same days a year before",
        before);
  }
  print_section(table);
  const auto is_part = [](const json::Value& period) { return period["complete"] == false; };
  if ((periods.size() > 1 && std::ranges::any_of(periods, is_part)) ||
      is_part(answer["previous"])) {
    print_line(fmt::format("{}* Not complete.", kIndent), Style::kDim);
  }
}

}  // namespace

Command pnl_command() {
  return {.name = "pnl",
          .summary = "Show profit and loss by month, quarter or year",
          .example = "ledgerveil pnl --from 2025 --to 2025 --by quarter",
          .options = with_common_options(with_range_options(
              {{"--by", "UNIT", "The periods; by default months", {"month", "quarter", "year"}},
               account_option(),
               tag_option(),
               convert_option()})),
          .run = [](const Invocation& call) {
            return answer(call, "get_profit_and_loss", print_profit_and_loss);
          }};
}

}  // namespace ledgerveil::cli
