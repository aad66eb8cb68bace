// Recognises a header, which may take two rows: "Amount" over "Paid out" and "Paid in".
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "importers/grid/grid.hpp"
#include "importers/grid/heading.hpp"

namespace ledgerveil::importers::grid {

struct Header {
  std::size_t record = 0;
  std::size_t end = 0;  // The record under it.
  std::vector<Heading> headings;
  bool stacks_rows = false;  // Its two rows give one column two roles, so each transaction has two.
};

// Some cell is a date or an amount.
[[nodiscard]] bool holds_values(const Grid& grid, std::size_t record);
// It names a date column and a money column, and holds no value.
[[nodiscard]] bool is_header(const Grid& grid, std::size_t record);
// The header that starts at `record`, alone or with the row above or below.
[[nodiscard]] std::optional<Header> header_at(const Grid& grid, std::size_t record);
[[nodiscard]] std::vector<Heading> headings_in(const Grid& grid, std::size_t record);

}  // namespace ledgerveil::importers::grid
