// Finds the rows that count as income or spend and may well be the owner's own money. Unknown
// wording will always remain, and no total may lean on it in silence.
#pragma once

#include <vector>

#include "enrich/flows/workings.hpp"

namespace ledgerveil::enrich {

// After every other step.
[[nodiscard]] std::vector<Doubt> find_doubts(const Workings& work);

}  // namespace ledgerveil::enrich
