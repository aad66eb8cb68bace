// A prompt that is one of our commands runs here, and is never sent.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/home.hpp"

namespace ledgerveil::chat {

struct KnownCommand {
  std::string_view name;
  bool runs_in_chat = false;
};

using KnownCommands = std::span<const KnownCommand>;

// Whether it opens with `ledgerveil` and a command's name, as typed or as copied from an answer.
[[nodiscard]] bool is_typed_command(std::string_view prompt, KnownCommands commands);

// Runs each line in turn, and returns what to show. Quotes group words, and nothing else has a
// meaning. If a line is not a correction, none is run; if one fails, the rest are not.
[[nodiscard]] std::string run_typed_commands(const Home& home, std::string_view prompt,
                                             KnownCommands commands);

}  // namespace ledgerveil::chat
