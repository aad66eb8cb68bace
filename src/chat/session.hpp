// Ties the hooks to the chat that started them. A chat's roster is sealed in a file, under a key
// that only that chat's environment holds, and opens only while its process lives. So an agent in
// another conversation gets nothing by calling a hook, and a file that is left behind is noise.
#pragma once

#include <string>

#include "chat/roster.hpp"
#include "core/home.hpp"

namespace ledgerveil::chat {

inline constexpr const char* kTicketVariable = "LEDGERVEIL_CHAT";

// Where a chat's files are.
[[nodiscard]] std::string files_folder(const Home& home);

struct Session {
  std::string ticket;  // The value of kTicketVariable: this process's id, and the key.
  std::string vault_id;
  Roster roster;
};

// For the process that is about to become the chat. Throws if the ledger is empty.
[[nodiscard]] Session open_session(const Home& home);

// For a hook: the roster as the ledger is now. Throws unless a chat on this ledger started us.
[[nodiscard]] Roster session_roster(const Home& home);

}  // namespace ledgerveil::chat
