#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/flows.hpp"
#include "tools/support/output.hpp"
#include "tools/totals/breakdown.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kBudgetsMethod =
    "Spend is purchases less refunds, against today's limits. Pace is judged at the last day that "
    "the data covers: `projected` carries the daily rate so far to the month's end, and a budget "
    "is at_risk if that passes its limit. Fixed costs come in lumps, so they are not projected.";

struct Budget {
  std::string category;
  Money limit;
  Money spend;
  bool is_fixed_cost = false;
};

struct Progress {
  int days_covered = 0;
  int days_in_month = 0;

  [[nodiscard]] int days_left() const { return days_in_month - days_covered; }
};

Progress progress_of(const Scope& scope, Month month) {
  // A month that only cash entries reach is judged at the last of them.
  const Date end = scope.as_of() < month.first_day() ? scope.rows().to : scope.as_of();
  return {std::min(end, month.last_day()).day(), month.period().length_days()};
}

std::vector<Budget> read_budgets(const Scope& scope, const Tally& spend) {
  const std::vector<ListedCategory> vocabulary = read_categories(scope.view());
  std::vector<Budget> budgets;
  auto row = scope.view().query(
      "SELECT category, monthly_limit_cents FROM budgets WHERE currency = ?1 ORDER BY category",
      scope.code());
  while (row.step()) {
    const std::string_view category = row.text(0);
    budgets.push_back({std::string(category), money_at(row, 1), spend.of(category).amount,
                       is_fixed_cost(vocabulary, category)});
  }
  std::stable_sort(budgets.begin(), budgets.end(), [](const Budget& left, const Budget& right) {
    return left.limit - left.spend < right.limit - right.spend;
  });
  return budgets;
}

json::Value describe(const Scope& scope, const Budget& budget, Progress progress) {
  const Money remaining = budget.limit - budget.spend;
  std::optional<Money> projected;
  std::optional<Money> per_day;
  if (progress.days_left() > 0 && !budget.is_fixed_cost) {
    projected = budget.spend.times(progress.days_in_month).divided_by(progress.days_covered);
    // Rounded down, so that keeping to it stays within the limit.
    per_day = Money::from_minor(std::max(remaining, Money()).minor() / progress.days_left());
  }
  std::string_view status = projected > budget.limit ? "at_risk" : "within";
  if (remaining.is_out()) status = "over";
  return json::Object{{"category", budget.category},
                      {"limit", scope.money(budget.limit)},
                      {"spend", scope.money(budget.spend)},
                      {"remaining", scope.money(remaining)},
                      {"used_percent", percent(budget.spend, budget.limit)},
                      {"projected", scope.money(projected)},
                      {"remaining_per_day", scope.money(per_day)},
                      {"status", status}};
}

}  // namespace

json::Value get_budgets(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  const Month month = month_argument(scope, arguments);
  const bool is_complete = scope.note_completeness(month.period());
  const Breakdown parts = break_down(scope, {.period = month.period()});
  const Tally& spend = parts.categories;
  const Progress progress = progress_of(scope, month);

  json::Array budgets;
  Money limits;
  Money budgeted;
  for (const Budget& budget : read_budgets(scope, spend)) {
    budgets.push_back(describe(scope, budget, progress));
    limits += budget.limit;
    budgeted += budget.spend;
  }
  const bool has_budgets = !budgets.empty();
  if (has_budgets) {
    note_external_transfers(scope, parts.flow);
    note_uncategorized(scope, parts.flow);
  } else {
    scope.note(
        fmt::format("No budget is set in {}. To set one, run "
                    "`ledgerveil budget set CATEGORY AMOUNT` in a terminal.",
                    scope.code()));
  }
  const std::size_t dropped = cut_to_fit(budgets);
  if (dropped > 0) {
    scope.note(fmt::format("{} with the most left did not fit. The totals count them.",
                           text::counted(dropped, "budget")));
  }

  return scope.finish({{"month", month.iso()},
                       {"complete", is_complete},
                       {"days_covered", progress.days_covered},
                       {"days_in_month", progress.days_in_month},
                       {"budgets", std::move(budgets)},
                       {"truncated", dropped > 0},
                       {"total_limit", has_budgets ? scope.money(limits) : json::Value()},
                       {"budgeted_spend", has_budgets ? scope.money(budgeted) : json::Value()},
                       {"unbudgeted_spend", scope.money(spend.total().amount - budgeted)},
                       {"uncategorized_spend", scope.money(parts.flow.uncategorized)},
                       {"doubtful", report_doubts(scope, {.spend = parts.flow.doubts.spend})}},
                      kBudgetsMethod);
}

}  // namespace ledgerveil::tools
