// Pairs the legs of a transfer between two currencies. Their amounts differ, so the evidence is the
// file's own link, an amount or a rate that one leg quotes, or the wording of both.
#pragma once

#include <span>
#include <vector>

#include "enrich/flows/workings.hpp"

namespace ledgerveil::enrich {

// Pairs those that a link or a quotation proves. Returns the likely ones, best first, which must
// wait until transfers within one currency have taken their legs.
[[nodiscard]] std::vector<Match> pair_conversions(Workings& work);

// Pairs those whose legs are both still free.
void pair_if_free(Workings& work, std::span<const Match> matches);

}  // namespace ledgerveil::enrich
