// The way into the grid: cells to statements, whatever the cells came from. The layout is worked
// out from the cells; what they leave open is refused with the flag that settles it, never guessed.
#pragma once

#include <optional>

#include "importers/grid/grid.hpp"
#include "importers/read.hpp"

namespace ledgerveil::importers::grid {

// Whether it has a header, or a row with a date and an amount.
[[nodiscard]] bool holds_table(const Grid& grid);

// Adds the statements to `reading`, with what was left out and how the rest was read. The rows
// point into the same text as the cells.
[[nodiscard]] std::optional<Refusal> read(Grid grid, const ReadOptions& options, Reading& reading);

}  // namespace ledgerveil::importers::grid
