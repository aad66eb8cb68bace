// A card's bill being paid, as either the card or the paying account words it.
#pragma once

#include "enrich/parse/description.hpp"

namespace ledgerveil::enrich {

// `opening` is the words from the start that are all the bank's own.
[[nodiscard]] bool is_card_payment(const Description& row, Range opening);

// Money in, on an account of unknown type, in a card statement's words and from no one by name.
[[nodiscard]] bool is_bare_payment(const Description& row);

}  // namespace ledgerveil::enrich
