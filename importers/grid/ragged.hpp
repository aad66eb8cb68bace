// Rows with more or fewer cells than the rest. Their amounts may stand in the wrong column, where
// they would still read as numbers, so each is either mended or named as a bad row.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "importers/grid/table.hpp"

namespace ledgerveil::importers::grid {

// Joins each description that an unquoted delimiter cut, where that is the only way to read its
// row.
void mend_wide_rows(Grid& grid, const TableHead& head, const Columns& columns);

// Why the cells of a row cannot be trusted to be in their columns.
[[nodiscard]] std::optional<std::string_view> misalignment(const Table& table, std::size_t record);

// A last line with a date and a figure but no words, shorter than every row: an unlabelled balance.
[[nodiscard]] bool is_bare_summary(const Table& table, std::size_t record);

// Whether the file stops in the middle of its last row.
[[nodiscard]] bool is_cut_short(const Table& table);

}  // namespace ledgerveil::importers::grid
