// What Claude Code calls during a chat. Each takes its event, and returns its reply. Both throw
// unless that chat started us.
#pragma once

#include "chat/typed_command.hpp"
#include "core/home.hpp"
#include "json/value.hpp"

namespace ledgerveil::chat {

// UserPromptSubmit, which can hold a prompt back but not rewrite it.
[[nodiscard]] json::Value on_prompt(const Home& home, const json::Value& event,
                                    KnownCommands commands);

// MessageDisplay, which changes the screen and never the history.
[[nodiscard]] json::Value on_display(const Home& home, const json::Value& event);

}  // namespace ledgerveil::chat
