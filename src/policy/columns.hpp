// The one table of columns that a model may not read. The publisher leaves them NULL, the gate's
// authorizer denies them, and selfcheck tries each.
#pragma once

#include <array>
#include <string_view>

namespace ledgerveil::policy {

// The view's `PRAGMA user_version`. The server refuses any other.
inline constexpr int kViewFormat = 3;

// The `PRAGMA application_id` of a view published under strict privacy. Any other has 0. It stands
// in the file's header, where the server can read it without opening SQLite.
inline constexpr int kStrictViewId = 1;

struct Column {
  std::string_view table;
  std::string_view name;
};

inline constexpr std::array<Column, 4> kDeniedColumns = {{
    {"transactions", "payee"},
    {"transactions", "memo"},
    {"transactions", "raw_ofx"},
    {"accounts", "acct_hash"},
}};

// Ignores case, as SQL does.
[[nodiscard]] bool is_denied(std::string_view table, std::string_view column);

}  // namespace ledgerveil::policy
