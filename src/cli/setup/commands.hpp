#pragma once

#include <vector>

#include "cli/command.hpp"

namespace ledgerveil::cli {

[[nodiscard]] std::vector<Command> setup_commands();

[[nodiscard]] Command chat_command();
[[nodiscard]] Command chat_hook_command();
[[nodiscard]] Command connect_command();
[[nodiscard]] Command demo_command();
[[nodiscard]] Command report_command();

}  // namespace ledgerveil::cli
