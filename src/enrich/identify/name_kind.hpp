// A quick look at what sort of name a row has, for the rules that run before the name is judged.
#pragma once

#include "enrich/parse/description.hpp"

namespace ledgerveil::enrich {

// It sells something, as no bank or lender does.
[[nodiscard]] bool is_trading(const lexicon::Trade& trade);
[[nodiscard]] bool names_a_shop(const Description& row);
[[nodiscard]] bool names_a_person(const Description& row);
// Every word of the name is one of a bank's phrases, or there is no name.
[[nodiscard]] bool names_no_one(const Description& row);
[[nodiscard]] bool names_a_company(const Description& row);
// DISCOVER E-PAYMENT is the card's issuer, and DISCOVER SCUBA is not.
[[nodiscard]] bool is_named_by(const Description& row, Roles roles);

}  // namespace ledgerveil::enrich
