// A statement's opening and closing balances, from the running balance or from lines that state
// them. A balance that the rows do not bear out is worse than none, so in doubt there is none.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "importers/grid/chain.hpp"
#include "importers/grid/entries.hpp"

namespace ledgerveil::importers::grid {

[[nodiscard]] Chain chain_of(std::span<const Entry> entries);

// For amounts with no sign: 1 where the balance rises by the amount, -1 where it falls and 0 where
// it does not say. Empty unless it does both, and on nearly every row one or the other.
[[nodiscard]] std::optional<std::vector<int>> directions_by_balance(std::span<const Entry> entries,
                                                                    std::optional<Decimal> opening);

// `entries` are the statement's own, with money out negative. Gives how their balances chain.
Chain take_running_balances(std::span<const Entry> entries, Statement& statement);

// Gives each of the statement's sections the balances that its own rows show.
void take_section_balances(std::span<const Entry> entries, Statement& statement);

// The earliest opening balance, as the file signs it.
[[nodiscard]] std::optional<Decimal> stated_opening(std::span<const StatedBalance> stated,
                                                    Notation notation);

// Fills in what the running balance did not give.
void take_stated_balances(std::span<const StatedBalance> stated, Notation notation,
                          Statement& statement);

}  // namespace ledgerveil::importers::grid
