// In OFX the sign of TRNAMT decides and TRNTYPE does not. But some banks write every amount without
// a sign, and some cards write purchases as positive, as their paper statements do.
#pragma once

#include "importers/builder.hpp"
#include "importers/statement.hpp"

namespace ledgerveil::importers::ofx {

// Makes money out and money owed negative, or refuses with a question. --sign inverted passes over
// a statement whose types and wording both show it to be right, since the flag may be meant for a
// CSV file in the same command.
void settle_signs(Statement& statement, ReadingBuilder& builder);

}  // namespace ledgerveil::importers::ofx
