// What no single row shows, and the whole ledger does.
#pragma once

#include <span>

#include "enrich/enrich.hpp"
#include "enrich/identify/identity.hpp"

namespace ledgerveil::enrich {

// Keeps from the list of businesses one whose name has a word of the holder's, or of a person or
// business that is hidden.
void hide_namesakes(std::span<Identity> identities, const Holder& holder);

// Wages need not say so. Money from a named business that is no refund, and more than was ever paid
// to it, moves to a hidden party of its own.
void hide_possible_employers(const vault::Ledger& ledger, Parties& parties);

}  // namespace ledgerveil::enrich
