// Nets a chargeback, a returned debit or any other reversal against the row that it takes back: it
// gets that row's category, and counts where that row counted, with the opposite sign.
#pragma once

#include "enrich/flows/workings.hpp"

namespace ledgerveil::enrich {

void settle_reversals(Workings& work);

}  // namespace ledgerveil::enrich
