// A card's bill being paid, as either the card or the paying account words it.
#pragma once

#include "enrich/parse/description.hpp"

namespace ledgerveil::enrich {

// `opening` is the words from the start that are all the bank's own.
[[nodiscard]] bool is_card_payment(const Description& row, Range opening);

}  // namespace ledgerveil::enrich
