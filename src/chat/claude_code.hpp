// The owner's own Claude Code: where it is, whether it can keep a chat's promises, and what of
// their set-up a chat keeps.
#pragma once

#include <string>
#include <string_view>

#include "json/value.hpp"

namespace ledgerveil::chat {

// What it calls our server, and the permission rule for all of that server's tools.
inline constexpr const char* kServerName = "ledgerveil";
inline constexpr const char* kOurTools = "mcp__ledgerveil";

// Where it keeps this user's MCP servers, among much else.
[[nodiscard]] std::string claude_servers_file();
// Where it keeps the settings that hold in all of this user's projects.
[[nodiscard]] std::string claude_settings_file();
// Those settings. Null if there are none that can be read.
[[nodiscard]] json::Value read_claude_settings();

// Its path. Throws a Failure that says what to do if there is none, if it is too old, or if an
// administrator's policy would turn our hooks off.
[[nodiscard]] std::string find_fit_claude();

// Whether a variable says how to log in or reach the provider. A chat keeps those.
[[nodiscard]] bool is_login_variable(std::string_view name);

}  // namespace ledgerveil::chat
