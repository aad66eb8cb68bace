#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "tools/support/arguments.hpp"
#include "tools/support/flows.hpp"
#include "tools/support/output.hpp"
#include "tools/totals/breakdown.hpp"
#include "tools/totals/listing.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kMonthSummaryMethod =
    "Spend is purchases less refunds, by posting date; net is income less spend; margin is net as "
    "a share of income. Transfers between the owner's accounts are in neither. Fixed spend is that "
    "of the fixed-cost categories. The average is of the complete months among the three before.";

constexpr std::size_t kLargest = 5;
constexpr std::size_t kIncomeSources = 10;
constexpr int kAveragedMonths = 3;

// What each transaction spent, with its id.
using Purchases = std::vector<std::pair<Money, std::int64_t>>;

json::Array list_largest(const Scope& scope, const Purchases& purchases) {
  if (purchases.empty()) return {};
  Purchases largest(std::min(kLargest, purchases.size()));
  std::partial_sort_copy(purchases.begin(), purchases.end(), largest.begin(), largest.end());
  Filter filter{.kinds = {Kind::kSpend}};
  for (const auto& [amount, id] : largest) filter.ids.push_back(id);
  return list_transactions(scope, filter, "ORDER BY chosen_cents, id");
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
    const Flow then = totals_of(scope, {.period = earlier.period()});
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

  Breakdown parts;
  Purchases purchases;
  for (Part part(scope, {.period = month.period()}, Detail::kEverything); part.next();) {
    parts.add(part);
    if (part.kind() != Kind::kSpend) continue;
    if (purchases.empty() || purchases.back().second != part.transaction()) {
      purchases.emplace_back(Money(), part.transaction());
    }
    purchases.back().first += part.amount();
  }
  const Flow& flow = parts.flow;
  note_external_transfers(scope, flow);
  note_uncategorized(scope, flow);

  const std::vector<ListedCategory> vocabulary = read_categories(view);
  const Money fixed = parts.fixed_spend(vocabulary);
  const Comparisons comparisons = compare_with_earlier(scope, month, flow);

  return scope.finish({{"month", month.iso()},
                       {"complete", is_complete},
                       {"income", scope.money(flow.income)},
                       {"spend", scope.money(flow.spend)},
                       {"net", scope.money(flow.net())},
                       {"margin_percent", percent(flow.net(), flow.income)},
                       {"fixed_spend", scope.money(fixed)},
                       {"variable_spend", scope.money(flow.spend - fixed)},
                       {"uncategorized_spend", scope.money(flow.uncategorized)},
                       {"refunds", scope.money(flow.refunds)},
                       {"external_transfers_out", scope.money(flow.external_out)},
                       {"external_transfers_in", scope.money(flow.external_in)},
                       {"transaction_count", flow.count},
                       {"doubtful", report_doubts(scope, flow.doubts)},
                       {"income_sources", parts.list_sources(scope, kIncomeSources)},
                       {"categories", parts.list_categories(scope, vocabulary)},
                       {"previous_month", comparisons.previous_month},
                       {"three_month_average", comparisons.average},
                       {"largest_merchants", parts.list_merchants(scope, kLargest)},
                       {"largest_transactions", list_largest(scope, purchases)}},
                      kMonthSummaryMethod);
}

}  // namespace ledgerveil::tools
