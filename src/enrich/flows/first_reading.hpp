// What each row and each part means on its own: by the owner's ruling, else by what its file
// states, else by its wording.
#pragma once

#include <vector>

#include "enrich/flows/workings.hpp"

namespace ledgerveil::enrich {

[[nodiscard]] Workings read_each_row(const vault::Ledger& ledger, const Parties& parties,
                                     const Rulings& rulings);

// The parts of a row whose own meaning is settled. Empty if it has none.
[[nodiscard]] std::vector<Part> parts_of_row(const Workings& work, Row row);

// What the row would be as a purchase.
[[nodiscard]] Meaning as_spend(const Workings& work, Row row);

}  // namespace ledgerveil::enrich
