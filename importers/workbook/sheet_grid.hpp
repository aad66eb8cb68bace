// Lays a sheet out as a grid, and undoes what is done only for the eye: merged cells, and dates
// that are shown as numbers.
#pragma once

#include <vector>
#include "importers/grid/grid.hpp"
#include "importers/workbook/book.hpp"

namespace ledgerveil::importers::workbook {

// By row and then by column.
void sort_cells(std::vector<PlacedCell>& cells);

// Puts the cells in order, and mends them by the header if the sheet has one.
void straighten(Sheet& sheet, Book& book);

// Its name comes first, as a title, unless the grid has records already.
void append_sheet(const Sheet& sheet, Book& book, grid::Grid& grid);

}  // namespace ledgerveil::importers::workbook
