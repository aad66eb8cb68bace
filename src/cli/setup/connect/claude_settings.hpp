// The settings that keep Claude Code's own file and shell tools away from private text. It takes
// two kinds: permission rules bind the file tools but no script, and the sandbox binds the shell.
// MCP servers run outside both, so ledgerveil-mcp still answers. Nothing here writes a file.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/home.hpp"
#include "json/value.hpp"

namespace ledgerveil::cli {

// The program's link on PATH if it has one. That outlasts an upgrade, where Homebrew's folder for
// one release does not.
[[nodiscard]] std::string lasting_path(const std::string& program);

// What to merge into Claude Code's settings. `private_folders` are absolute.
[[nodiscard]] json::Value claude_settings(std::span<const std::string> private_folders);

// What those settings lack to protect `home`, one setting to a line: "sandbox.enabled: true".
// A file that is absent or cannot be read lacks all. A rule for a parent folder counts.
[[nodiscard]] std::vector<std::string> missing_claude_rules(const Home& home);

}  // namespace ledgerveil::cli
