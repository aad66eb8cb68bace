// Tells refunds from income, and links each to the purchase that it undoes. Money from a person is
// never a refund unless the owner says so, nor from a business that was never paid unless it does.
#pragma once

#include "enrich/flows/workings.hpp"

namespace ledgerveil::enrich {

// Turns income into refunds where it is one, except under a ruling, and links every refund that
// has a purchase. A refund takes that purchase's category.
void find_refunds(Workings& work);

}  // namespace ledgerveil::enrich
