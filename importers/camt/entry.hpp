// The words of one camt entry: who the other party is, what the payment was for, and what its codes
// say that it is.
#pragma once

#include <string_view>

#include "importers/builder.hpp"
#include "importers/camt/node.hpp"
#include "importers/statement.hpp"

namespace ledgerveil::importers::camt {

// Whether RvslInd is set.
[[nodiscard]] bool is_reversal(Node entry);

// Adds `row`, whose date and amount are set, with its text, charges and link. The name on the
// account's own side of a payment becomes the statement's holder if it has none. `notification` is
// the id of the camt.054 message that lists the entry, if one does.
void add_described_entry(Node entry, Row row, std::string_view notification, Statement& statement,
                         ReadingBuilder& builder);

}  // namespace ledgerveil::importers::camt
