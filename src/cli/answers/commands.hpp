// The commands that print the server's answers. Each is defined in the file of its name.
#pragma once

#include <vector>

#include "cli/command.hpp"

namespace ledgerveil::cli {

[[nodiscard]] std::vector<Command> answers_commands();

[[nodiscard]] Command summary_command();
[[nodiscard]] Command spending_command();
[[nodiscard]] Command pnl_command();
[[nodiscard]] Command net_worth_command();
[[nodiscard]] Command search_command();
[[nodiscard]] Command categories_command();
[[nodiscard]] Command trend_command();
[[nodiscard]] Command recurring_command();
[[nodiscard]] Command anomalies_command();
[[nodiscard]] Command forecast_command();
[[nodiscard]] Command health_command();
[[nodiscard]] Command budgets_command();
[[nodiscard]] Command changes_command();
[[nodiscard]] Command balances_command();
[[nodiscard]] Command sql_command();
[[nodiscard]] Command tools_command();

}  // namespace ledgerveil::cli
