#include <fmt/format.h>

#include "tools/support/arguments.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/flows.hpp"
#include "tools/support/output.hpp"
#include "tools/totals/filter.hpp"
#include "tools/totals/tally.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kMonthSummaryMethod =
    "Spend is purchases less refunds, by posting date; net is income less spend; margin is net as "
    "a share of income. Transfers between the owner's accounts are in neither. Fixed spend is that "
    "of the fixed-cost categories. The average is of the complete months among the three before.";

constexpr std::size_t kLargest = 5;
constexpr std::size_t kIncomeSources = 10;
constexpr std::size_t kCategories = 100;
constexpr int kAveragedMonths = 3;

struct Breakdown {
  Tally sources;
  Tally categories;
  Tally merchants;
  Money refunds;
};

Breakdown break_down(const Scope& scope, Month month) {
  Breakdown parts;
  auto row =
      select(scope, {.period = month.period()}, "kind, amount_cents, merchant_norm, category");
  while (row.step()) {
    const Kind kind = kind_at(row, 0);
    const Money amount = money_at(row, 1);
    if (kind == Kind::kIncome) parts.sources.add(row.text(2), amount);
    if (kind == Kind::kRefund) parts.refunds += amount;
    if (kind == Kind::kSpend || kind == Kind::kRefund) {
      parts.merchants.add(row.text(2), -amount);
      parts.categories.add(row.text(3), -amount);
    }
  }
  return parts;
}

// The largest lines of a tally, under the keys `name` and `measure`.
json::Array shares(const Scope& scope, const std::vector<Tally::Line>& lines, Money whole,
                   const std::string& name, const std::string& measure) {
  json::Array items;
  for (const Tally::Line& line : lines) {
    items.emplace_back(json::Object{{name, line.name},
                                    {measure, scope.money(line.amount)},
                                    {"share_percent", percent(line.amount, whole)},
                                    {"count", line.count}});
  }
  return items;
}

std::vector<Tally::Line> largest_noting_the_rest(Scope& scope, const Tally& tally, std::size_t most,
                                                 std::string_view what) {
  std::vector<Tally::Line> lines = tally.ranked(most);
  if (lines.size() == tally.size()) return lines;
  Money rest = tally.total().amount;
  for (const Tally::Line& line : lines) rest -= line.amount;
  scope.note(fmt::format("Only the {} largest of {} {} are listed. The others total {}.", most,
                         tally.size(), what, scope.spoken(rest)));
  return lines;
}

json::Value compared(const Scope& scope, json::Object fields, const Flow& now, const Flow& then) {
  fields.insert(fields.end(), {{"income", scope.money(then.income)},
                               {"spend", scope.money(then.spend)},
                               {"net", scope.money(then.net())},
                               {"income_change", scope.money(now.income - then.income)},
                               {"spend_change", scope.money(now.spend - then.spend)},
                               {"net_change", scope.money(now.net() - then.net())},
                               {"income_change_percent", percent_change(now.income, then.income)},
                               {"spend_change_percent", percent_change(now.spend, then.spend)}});
  return fields;
}

struct Comparisons {
  json::Value previous_month;
  json::Value average;
};

Comparisons compare_with_earlier(Scope& scope, Month month, const Flow& now) {
  Comparisons comparisons;
  Flow sum;
  std::vector<std::string> averaged;
  for (Month earlier = month - kAveragedMonths; earlier < month; earlier = earlier + 1) {
    if (!has_data(scope, earlier.period())) continue;
    const Flow then = flow_in(scope, earlier.period());
    const bool is_complete = scope.coverage().is_complete(earlier);
    if (is_complete || earlier + 1 == month) scope.note_short_comparison(earlier.period());
    if (is_complete) {
      sum += then;
      averaged.push_back(earlier.iso());
    }
    if (earlier + 1 != month) continue;
    comparisons.previous_month =
        compared(scope, {{"month", earlier.iso()}, {"complete", is_complete}}, now, then);
    if (!is_complete) scope.note("The previous month is not complete, so compare it with care.");
  }
  if (averaged.empty()) {
    scope.note("None of the three months before is complete, so there is no average to compare.");
    return comparisons;
  }
  const auto count = static_cast<std::int64_t>(averaged.size());
  const Flow mean{sum.income.divided_by(count), sum.spend.divided_by(count)};
  comparisons.average = compared(scope, {{"months", averaged}}, now, mean);
  return comparisons;
}

void note_the_latest_complete_month(Scope& scope) {
  const std::vector<Month> latest = scope.coverage().complete_months(1);
  if (latest.empty()) return;
  scope.note(fmt::format(
      "These totals may be too low beside those of whole months. The latest complete month is {}.",
      latest.front().iso()));
}

}  // namespace

json::Value get_month_summary(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  const Month month = month_argument(scope, arguments);
  const bool is_complete = scope.note_completeness(month.period());
  if (!is_complete) note_the_latest_complete_month(scope);

  const Flow flow = flow_in(scope, month.period());
  const Breakdown parts = break_down(scope, month);
  const Money uncategorized = parts.categories.of(kUncategorized).amount;
  note_external_transfers(scope, flow);
  note_uncategorized(scope, uncategorized, flow.spend);

  const std::vector<ListedCategory> vocabulary = read_categories(view);
  const Money fixed = fixed_spend(parts.categories, vocabulary);
  json::Array categories =
      shares(scope, largest_noting_the_rest(scope, parts.categories, kCategories, "categories"),
             flow.spend, "category", "spend");
  for (json::Value& line : categories) {
    line.set("fixed_cost", is_fixed_cost(vocabulary, line["category"].string()));
  }
  const auto sources =
      largest_noting_the_rest(scope, parts.sources, kIncomeSources, "sources of income");
  const Comparisons comparisons = compare_with_earlier(scope, month, flow);

  return scope.finish(
      {{"month", month.iso()},
       {"complete", is_complete},
       {"income", scope.money(flow.income)},
       {"spend", scope.money(flow.spend)},
       {"net", scope.money(flow.net())},
       {"margin_percent", percent(flow.net(), flow.income)},
       {"fixed_spend", scope.money(fixed)},
       {"variable_spend", scope.money(flow.spend - fixed)},
       {"uncategorized_spend", scope.money(uncategorized)},
       {"refunds", scope.money(parts.refunds)},
       {"external_transfers_out", scope.money(flow.external_out)},
       {"external_transfers_in", scope.money(flow.external_in)},
       {"transaction_count", flow.count},
       {"income_sources", shares(scope, sources, flow.income, "merchant", "income")},
       {"categories", std::move(categories)},
       {"previous_month", comparisons.previous_month},
       {"three_month_average", comparisons.average},
       {"largest_merchants",
        shares(scope, parts.merchants.ranked(kLargest), flow.spend, "merchant", "spend")},
       {"largest_transactions",
        list_transactions(scope, {.period = month.period(), .kinds = {Kind::kSpend}},
                          fmt::format("ORDER BY amount_cents, id LIMIT {}", kLargest))}},
      kMonthSummaryMethod);
}

}  // namespace ledgerveil::tools
