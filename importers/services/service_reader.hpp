// Reads the export of a wallet, a payment processor, a broker or an exchange. Unlike a bank's, it
// says what each row is, and many of its rows only move the owner's money.
#pragma once

#include <optional>

#include "importers/grid/notation.hpp"
#include "importers/services/service_table.hpp"

namespace ledgerveil::importers::services {

// Adds a statement for each account and currency. `table` was found in `grid`.
[[nodiscard]] std::optional<Refusal> read(grid::Grid& grid, const ServiceTable& table,
                                          const grid::NotationSources& sources,
                                          grid::RowReport& report, Reading& reading);

}  // namespace ledgerveil::importers::services
