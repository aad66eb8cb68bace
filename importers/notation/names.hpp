// The names of months and currencies, from months.txt and currencies.txt.
#pragma once

#include <optional>
#include <string_view>

#include "core/money.hpp"

namespace ledgerveil::importers {

// 1 to 12 for a month's name, or for its first three letters or more, in any case.
[[nodiscard]] std::optional<int> month_named(std::string_view word);

// A code, a symbol or a name. Empty for one that several currencies share, such as $ or kr.
[[nodiscard]] std::optional<Currency> currency_of_unit(std::string_view unit);
// A symbol or a name, shared or not, but no code.
[[nodiscard]] bool is_listed_unit(std::string_view word);
// BTC or the like.
[[nodiscard]] bool is_unsupported_unit(std::string_view word);
// The currency of a symbol, or of a name in a script that has no spaces, anywhere in `text`.
[[nodiscard]] std::optional<Currency> currency_within(std::string_view text);

}  // namespace ledgerveil::importers
