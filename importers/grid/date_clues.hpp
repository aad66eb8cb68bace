// Tells day/month from month/day in a file where no day is above 12.
#pragma once

#include <optional>

#include "importers/grid/notation.hpp"

namespace ledgerveil::importers::grid {

// Settles it if some clue speaks for one order and none for the other. That the rows lie closer
// together in one order is no clue by itself: interest is paid on the first of every month.
void hear_date_clues(const Table& table, const NotationSources& sources, Choice<DateOrder>& order);

}  // namespace ledgerveil::importers::grid
