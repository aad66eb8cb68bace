#include <fmt/format.h>

#include <algorithm>

#include "cli/answers/commands.hpp"
#include "cli/answers/layout.hpp"
#include "cli/answers/question.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

void print_totals(const json::Value& spending) {
  Table table({{""}, right(""), {""}});
  table.add({"Spend", amount(spending["spend"]),
             "in " + text::counted(spending["count"].integer(), "transaction")});
  if (magnitude(spending["refunds"]) != 0) {
    table.add({"Refunds", amount(spending["refunds"]), "already taken off"});
  }
  if (const json::Value& average = spending["monthly_average"];
      !average.is_null() && average != spending["spend"]) {
    table.add({"Average", amount(average), "per complete month"});
  }
  if (const json::Value& before = spending["previous"]; !before.is_null()) {
    table.add(
        {"Before", amount(before["spend"]),
         fmt::format(
             "{} to {}{}", plain(before["from"]), plain(before["to"]),
             before["basis"] == "same_days_year_before" ? ", the same days a year before" : "")});
    table.add({"Change", signed_amount(before["change"]),
               before["change_percent"].is_null() ? "" : signed_share(before["change_percent"])});
  }
  print_section(table);
}

void print_groups(const json::Value& spending) {
  const json::Array& groups = spending["groups"].array();
  const bool has_previous = std::ranges::any_of(
      groups, [](const json::Value& group) { return !group["previous_spend"].is_null(); });
  std::string heading = plain(spending["group_by"]);
  heading.front() = text::to_upper(heading.front());
  std::vector<Table::Column> columns = {
      {heading}, right("Spend"), right("Share"), right("Count"), {""}};
  if (has_previous) columns.insert(columns.begin() + 2, right("Before"));

  Table table(columns);
  const Bars bars(spending["groups"], "spend");
  for (const json::Value& group : groups) {
    const bool is_part = group["complete"] == false;
    std::vector<std::string> cells = {plain(group["name"]) + (is_part ? " (part)" : ""),
                                      amount(group["spend"]), share(group["share_percent"]),
                                      amount(group["count"]), bars.of(group["spend"])};
    if (has_previous) cells.insert(cells.begin() + 2, amount(group["previous_spend"]));
    table.add(cells);
  }
  print_section(table);
}

void print_spending(const json::Value& spending) {
  print_title(fmt::format("Spending, {} to {}", plain(spending["from"]), plain(spending["to"])),
              spending);
  print_totals(spending);
  print_groups(spending);
  Table changes({{"What changed"}, right("Spend"), right("Before"), right("Change")});
  for (const json::Value& line : spending["change_by_merchant"].array()) {
    changes.add({plain(line["merchant"]), amount(line["spend"]), amount(line["previous_spend"]),
                 signed_amount(line["change"])});
  }
  print_section(changes);
}

}  // namespace

Command spending_command() {
  return {
      .name = "spending",
      .summary = "Add up spending over any dates, and compare it with before",
      .example = "ledgerveil spending --from 2026-01 --category dining --group-by month",
      .options = with_common_options(with_range_options(with_filter_options(
          {{"--group-by",
            "WHAT",
            "How to group it; by default by category",
            {"category", "subcategory", "merchant", "account", "month", "year"}},
           {"--compare", "WITH", "The period to compare with", {"previous", "year_before"}},
           {"--min-total", "AMOUNT", "List only the groups of at least this much"},
           {"--limit", "N", "How many groups to list"},
           convert_option()}))),
      .run = [](const Invocation& call) { return answer(call, "get_spending", print_spending); }};
}

}  // namespace ledgerveil::cli
