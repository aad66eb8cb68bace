// A second look at the lines that may be no transactions, now that the rows around them are known.
#pragma once

#include <vector>

#include "importers/pdf/entry.hpp"

namespace ledgerveil::importers::pdf {

// Afterwards an entry that is still unread must refuse the file.
void weigh_doubts(std::vector<Entry>& entries);

}  // namespace ledgerveil::importers::pdf
