// What a row's wording says of taking back an earlier one: a refund, a return or a chargeback.
#pragma once

#include "enrich/identify/identity.hpp"

namespace ledgerveil::enrich {

// Sets `undoes`, and the activity where the wording leaves no doubt of it.
void note_undoing(const Description& row, Identity& identity);

}  // namespace ledgerveil::enrich
