// Downloads pasted into one file, each under its own header, all hold the days that they share. But
// a header may also start a new page between two equal purchases, or another card's rows.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "importers/grid/entries.hpp"

namespace ledgerveil::importers::grid {

// Takes out of one account's `entries` those that an earlier part of the file has too, and counts
// them in `reading`. Refuses where the file does not show whether they are the same rows.
[[nodiscard]] std::optional<Refusal> drop_overlap(const Table& table,
                                                  std::span<const std::size_t> later_headers,
                                                  std::vector<Entry>& entries, Reading& reading);

}  // namespace ledgerveil::importers::grid
