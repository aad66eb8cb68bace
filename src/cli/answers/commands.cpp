#include "cli/answers/commands.hpp"

namespace ledgerveil::cli {

std::vector<Command> answers_commands() {
  return {
      summary_command(),   spending_command(),   pnl_command(),    net_worth_command(),
      search_command(),    categories_command(), trend_command(),  recurring_command(),
      anomalies_command(), forecast_command(),   health_command(), budgets_command(),
      changes_command(),   balances_command(),   sql_command(),    tools_command(),
  };
}

}  // namespace ledgerveil::cli
