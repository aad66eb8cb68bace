#include <fmt/format.h>

#include "core/category.hpp"
#include "core/limits.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/flows.hpp"
#include "tools/support/output.hpp"
#include "tools/totals/tally.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kFinancialHealthMethod =
    "Averages are per complete month. The savings rate, which a business calls its margin, is net "
    "as a share of income. Fixed-cost coverage is income over fixed spend. Cash is the balance of "
    "all but cards, loans and investments, and months of cash is that over average spend. Net "
    "worth adds the stated balances of the imported accounts, and nothing else.";

constexpr int kStaleBalanceDays = 31;

struct History {
  Flow flow;
  Money fixed;
  Money payroll;
  Money uncategorized;
  std::vector<std::string> months;
  std::vector<std::string> loss_making;
};

History read_history(const Scope& scope, const std::vector<Month>& months) {
  const std::vector<ListedCategory> vocabulary = read_categories(scope.view());
  History history;
  for (const Month month : months) {
    const Flow flow = flow_in(scope, month.period());
    const Tally spend = spend_by_category(scope, month.period());
    history.flow += flow;
    history.fixed += fixed_spend(spend, vocabulary);
    history.payroll += spend.of("payroll").amount;
    history.uncategorized += spend.of(kUncategorized).amount;
    history.months.push_back(month.iso());
    if (flow.net().is_out()) history.loss_making.push_back(month.iso());
  }
  return history;
}

// Each is empty unless some account of its sort states a balance.
struct Position {
  std::optional<Money> cash;
  std::optional<Money> owed;
  std::optional<Money> net_worth;
};

bool holds_cash(const Account& account) {
  return account.type != AccountType::kCard && account.type != AccountType::kLoan &&
         account.type != AccountType::kInvestment;
}

Position read_position(Scope& scope) {
  Position position;
  std::vector<std::string> unknown;
  std::vector<std::string> stale;
  for (const Account& account : scope.accounts()) {
    if (!account.balance) {
      unknown.push_back(account.name);
      continue;
    }
    const Money balance = *account.balance;
    position.net_worth = position.net_worth.value_or(Money()) + balance;
    position.owed = position.owed.value_or(Money()) + (balance.is_out() ? -balance : Money());
    if (holds_cash(account)) position.cash = position.cash.value_or(Money()) + balance;
    if (const Date date = account.balance_date.value_or(scope.as_of());
        !balance.is_zero() && scope.as_of() - date > kStaleBalanceDays) {
      stale.push_back(fmt::format("{} ({})", account.name, date.iso()));
    }
  }
  if (!unknown.empty()) {
    scope.note(
        fmt::format("Cash, debt and net worth leave out accounts with no stated balance: {}.",
                    listed(unknown, limits::kNamesInANote)));
  }
  if (!stale.empty()) {
    scope.note(
        fmt::format("These balances are over a month old, and are counted as they stood: {}.",
                    listed(stale, limits::kNamesInANote)));
  }
  return position;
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
  const Position position = read_position(scope);
  note_external_transfers(scope, flow);
  if (history.uncategorized.is_in()) {
    scope.note(fmt::format("{} of these months' spend is uncategorized, and counts as variable.",
                           scope.spoken(history.uncategorized)));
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
       {"debt", scope.money(position.owed)},
       {"net_worth", scope.money(position.net_worth)}},
      kFinancialHealthMethod);
}

}  // namespace ledgerveil::tools
