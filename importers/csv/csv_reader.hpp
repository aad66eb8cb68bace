// Reads delimited text from any bank. The layout is worked out from the file; what the file leaves
// open is refused with the flag that settles it, never guessed.
#pragma once

#include <string_view>

#include "importers/grid/grid.hpp"
#include "importers/read.hpp"

namespace ledgerveil::importers::csv {

// The owner's, or the one that the text shows.
[[nodiscard]] char delimiter_of(std::string_view text, const ReadOptions& options);

// Refuses text in which neither a header nor a row is found.
[[nodiscard]] Result<grid::Grid, Refusal> table_in(std::string_view text,
                                                   const ReadOptions& options, TextArena& arena);

// `text` is UTF-8, and the caller keeps it alive for as long as the rows that point into it.
[[nodiscard]] ReadResult read(std::string_view text, const ReadOptions& options);

}  // namespace ledgerveil::importers::csv
