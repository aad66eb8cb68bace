// Swaps whole words and phrases for others, as pseudonyms are swapped for names.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ledgerveil {

using Replacements = std::map<std::string, std::string>;

// In one pass, so that a replacement is never itself replaced. The longest key wins, and none
// matches inside a word or a number: Person 7 is not in Person 70.
[[nodiscard]] std::string replace_words(std::string_view sentence, const Replacements& table);

}  // namespace ledgerveil
