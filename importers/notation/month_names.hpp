// The names of the months in the languages that banks write dates in.
#pragma once

#include <optional>
#include <string_view>

namespace ledgerveil::importers {

// 1 to 12 for a month's name, or for its first three letters or more, in any case.
[[nodiscard]] std::optional<int> month_named(std::string_view word);

}  // namespace ledgerveil::importers
