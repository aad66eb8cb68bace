// What is known of one bank's export, as a data file: docs/csv.md gives the form. A layout only
// settles what a file leaves open, so the reader works without any.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/account_type.hpp"
#include "importers/grid/conventions.hpp"
#include "importers/grid/profile.hpp"
#include "importers/grid/table_head.hpp"

namespace ledgerveil::importers::grid {

struct Layout {
  std::string name;
  std::vector<std::string> heading_keys;  // A file matches if it has them all.
  std::vector<std::string> cells;         // Or, with no header, if its rows have this shape.
  Conventions conventions;
  std::optional<Currency> currency;
  AccountType account_type = AccountType::kUnknown;
  bool is_built_in = false;
};

[[nodiscard]] Result<Layout, Refusal> parse_layout(std::string_view file_name,
                                                   std::string_view content);
[[nodiscard]] const std::vector<Layout>& built_in_layouts();

// The owner's before ours, then the one that names the most headings. Null if none matches.
[[nodiscard]] const Layout* match_layout(std::span<const Layout> layouts, const Grid& grid,
                                         const TableHead& head, const Profile& profile);

}  // namespace ledgerveil::importers::grid
