// Starts Claude Code with the ledger's tools, our hooks, and nothing else of the owner's.
#pragma once

#include <string>

#include "chat/request.hpp"
#include "chat/session.hpp"
#include "core/home.hpp"

namespace ledgerveil::chat {

// The command that the hooks are: `ledgerveil chat-hook prompt` and `display`.
inline constexpr const char* kHookCommand = "chat-hook";

// This process becomes `claude`. The question is passed as it is, so veil it first.
[[noreturn]] void launch(const std::string& claude, const Home& home, const Session& session,
                         const Request& request);

}  // namespace ledgerveil::chat
