// How a merchant's name is compared with what someone typed for it. The view's writer and the tools
// must agree on this, and so it is here.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledgerveil {

// Its folded words, without a leading article: "The Home Depot" is HOME, DEPOT.
[[nodiscard]] std::vector<std::string> words_of_name(std::string_view name);

// The same for two spellings that differ only in case, punctuation, spaces or the article. A
// brand's aliases are published as these, since as text they would look like a statement's.
[[nodiscard]] std::int64_t spelling_code(std::string_view name);

}  // namespace ledgerveil
