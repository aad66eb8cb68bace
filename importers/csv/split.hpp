// Cuts delimited text into cells. Stray quotes are text, and never swallow the rows below them.
#pragma once

#include <string_view>

#include "importers/grid/grid.hpp"

namespace ledgerveil::importers::csv {

// The cells point into `text`, or into `arena` where they differ from their bytes.
[[nodiscard]] Result<grid::Grid, Refusal> split(std::string_view text, char delimiter,
                                                TextArena& arena);

}  // namespace ledgerveil::importers::csv
