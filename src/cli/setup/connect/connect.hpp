#pragma once

#include <string>
#include <string_view>

#include "core/home.hpp"

namespace ledgerveil::cli {

// The `claude mcp add` line that serves `home` under the name `server`, quoted for a shell.
[[nodiscard]] std::string claude_add_line(const Home& home, std::string_view server);

// One word for a POSIX shell.
[[nodiscard]] std::string shell_word(std::string_view word);

}  // namespace ledgerveil::cli
