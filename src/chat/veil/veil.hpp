// Takes private names and numbers out of what the owner types.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "chat/roster.hpp"

namespace ledgerveil::chat {

struct Finding {
  std::string_view typed;  // A part of the sentence.
  std::string stand_in;
};

// Hidden parties' and the holder's names, however they are typed. In order.
[[nodiscard]] std::vector<Finding> find_names(std::string_view sentence, const Roster& roster);
// The owner's account numbers, any other number too long to be an amount, and e-mail addresses.
[[nodiscard]] std::vector<Finding> find_identifiers(std::string_view sentence,
                                                    const Roster& roster);

// The sentence with a stand-in for each of those. It is unchanged only if it holds none, and
// veiling the result again changes nothing.
[[nodiscard]] std::string veil(std::string_view sentence, const Roster& roster);

}  // namespace ledgerveil::chat
