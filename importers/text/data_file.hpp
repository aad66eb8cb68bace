// The form of the word lists and the bank layouts: lines of `key = value`, and # for a comment.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace ledgerveil::importers {

struct Setting {
  std::size_t line = 0;
  std::string_view key;  // The whole line if it has no equals sign.
  std::string_view value;
};

// An indented line carries on the setting above it, and comes back under the same key.
[[nodiscard]] std::vector<Setting> settings_in(std::string_view content);

// The trimmed parts between commas, less the empty ones.
[[nodiscard]] std::vector<std::string_view> items_in(std::string_view value);

}  // namespace ledgerveil::importers
