// Puts real names in what the owner is shown. The conversation itself keeps the pseudonyms.
#pragma once

#include <string>
#include <string_view>

#include "chat/roster.hpp"

namespace ledgerveil::chat {

// `lines` are Markdown, and each name in the result is plain text wherever it stands in them.
[[nodiscard]] std::string with_real_names(std::string_view lines, const Roster& roster);

}  // namespace ledgerveil::chat
