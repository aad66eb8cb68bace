// Pairs the two legs of a transfer between the owner's accounts, so that neither counts as income
// or spend. Equal amounts alone never pair: a purchase can match an unrelated credit.
#pragma once

#include "enrich/flows/workings.hpp"

namespace ledgerveil::enrich {

void pair_transfers(Workings& work);

}  // namespace ledgerveil::enrich
