// Pairs the legs of a transfer between two currencies. Their amounts differ, so the evidence is the
// file's own link, an amount or a rate that one leg quotes, or the wording of both.
#pragma once

#include "enrich/flows/workings.hpp"

namespace ledgerveil::enrich {

void pair_conversions(Workings& work);

}  // namespace ledgerveil::enrich
