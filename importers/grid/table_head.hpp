// Finds where the rows start, under any titles and summaries, and the header if there is one.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "importers/grid/grid.hpp"
#include "importers/grid/header.hpp"

namespace ledgerveil::importers::grid {

struct TableHead {
  std::optional<std::size_t> header;  // A record of the table.
  std::size_t body = 0;               // The first record under the header, or the first row.
  std::size_t width = 0;              // Of most rows.
  std::vector<Heading> headings;      // One to a column, blank where the file has none.
  std::size_t pending_above = 0;      // The rows of a table of pending rows above this one.

  bool stacks_rows = false;  // See Header.

  [[nodiscard]] std::size_t preamble_end() const { return header.value_or(body); }
};

// It has a date, and an amount in another cell.
[[nodiscard]] bool looks_like_row(const Grid& grid, std::size_t record);
// "Pending transactions", alone on its line.
[[nodiscard]] bool is_pending_title(const Grid& grid, std::size_t record);

// Empty if the table has neither a header nor a row.
[[nodiscard]] std::optional<TableHead> find_head(const Grid& grid);

}  // namespace ledgerveil::importers::grid
