// Money onto a card is a refund, a reward or the card being paid, and never other income. So a
// payment needs no wording that we know.
#pragma once

#include "enrich/flows/workings.hpp"

namespace ledgerveil::enrich {

void settle_card_credits(Workings& work);

}  // namespace ledgerveil::enrich
