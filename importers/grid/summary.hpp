// Says how a file's columns were read, by their numbers, since a heading is the statement's text.
#pragma once

#include <string>

#include "importers/grid/profile.hpp"
#include "importers/grid/table.hpp"

namespace ledgerveil::importers::grid {

// In the form that --columns takes: "date=1,amount=4,description=2".
[[nodiscard]] std::string describe_columns(const Columns& columns);
[[nodiscard]] std::string describe_header(const Grid& grid, const TableHead& head);

// For `Reading::layout`: a digest of the headings, or of where the dates and the amounts are.
[[nodiscard]] std::string layout_key(const TableHead& head, const Profile& profile);

}  // namespace ledgerveil::importers::grid
