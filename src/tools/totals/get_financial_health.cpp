#include <fmt/format.h>

#include "core/category.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/flows.hpp"
#include "tools/support/output.hpp"
#include "tools/support/valuation.hpp"
#include "tools/totals/breakdown.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kFinancialHealthMethod =
    "Averages are per complete month. The savings rate, which a business calls its margin, is net "
    "as a share of income. Fixed-cost coverage is income over fixed spend. Cash is the balance of "
    "all but cards, loans, investments and assets, and months of cash is that over average spend. "
    "Net worth adds the accounts whose balance is known, as get_net_worth does.";

struct History {
  Flow flow;
  Money fixed;
  Money payroll;
  std::vector<std::string> months;
  std::vector<std::string> loss_making;
};

History read_history(const Scope& scope, const std::vector<Month>& months) {
  const std::vector<ListedCategory> vocabulary = read_categories(scope.view());
  History history;
  for (const Month month : months) {
    const Breakdown parts = break_down(scope, {.period = month.period()});
    history.flow += parts.flow;
    history.fixed += parts.fixed_spend(vocabulary);
    history.payroll += parts.categories.of(name_of(Category::kPayroll)).amount;
    history.months.push_back(month.iso());
    if (parts.flow.net().is_out()) history.loss_making.push_back(month.iso());
  }
  return history;
}

json::Value ratio(std::optional<Money> top, std::optional<Money> bottom, int decimals) {
  if (!top || !bottom || !bottom->is_in()) return {};
  return rounded(static_cast<double>(top->minor()) / static_cast<double>(bottom->minor()),
                 decimals);
}

}  // namespace

json::Value get_financial_health(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  const History history = read_history(scope, months_argument(scope, arguments));
  const Flow& flow = history.flow;
  const Date day = last_valued_day(scope);
  const Position position = Valuation(scope, day).position_on(day);
  note_unknown_and_old(scope, position, day);
  note_external_transfers(scope, flow);
  if (flow.uncategorized.is_in()) {
    scope.note(fmt::format("{} of these months' spend is uncategorized, and counts as variable.",
                           scope.spoken(flow.uncategorized)));
  }

  const auto count = static_cast<std::int64_t>(history.months.size());
  const auto average = [count](Money sum) {
    return count == 0 ? std::nullopt : std::optional(sum.divided_by(count));
  };
  // Taken after rounding, so that the figures shown add up to the cent.
  const auto average_less = [&](Money sum, Money other) {
    return count == 0 ? std::nullopt : std::optional(*average(sum) - *average(other));
  };
  std::optional<Money> cash_in_hand = position.cash;
  if (cash_in_hand && cash_in_hand->is_out()) cash_in_hand = Money();
  return scope.finish(
      {{"months", history.months},
       {"average_income", scope.money(average(flow.income))},
       {"average_spend", scope.money(average(flow.spend))},
       {"average_net", scope.money(average_less(flow.income, flow.spend))},
       {"average_fixed_spend", scope.money(average(history.fixed))},
       {"average_variable_spend", scope.money(average_less(flow.spend, history.fixed))},
       {"savings_rate_percent", percent(flow.net(), flow.income)},
       {"fixed_cost_coverage", ratio(flow.income, history.fixed, 2)},
       {"payroll_share_percent", percent(history.payroll, flow.income)},
       {"loss_making_months", count == 0 ? json::Value() : history.loss_making},
       {"cash", scope.money(position.cash)},
       {"months_of_cash", ratio(cash_in_hand, average(flow.spend), 1)},
       {"debt", scope.money(position.debt)},
       {"net_worth", scope.money(position.net_worth)},
       {"doubtful", report_doubts(scope, flow.doubts)}},
      kFinancialHealthMethod);
}

}  // namespace ledgerveil::tools
