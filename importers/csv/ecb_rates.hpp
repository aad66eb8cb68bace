// Reads the European Central Bank's reference rates: a row for each day, and a column for what a
// euro cost in each currency. It takes the file zipped, as it is published, or as a spreadsheet
// saves it.
#pragma once

#include <string>
#include <vector>

#include "core/rate.hpp"
#include "importers/read.hpp"

namespace ledgerveil::importers::csv {

// By currency, then date. A column for a currency that we do not know is passed over.
[[nodiscard]] Result<std::vector<DatedRate>, Refusal> read_ecb_rates(std::string bytes);

}  // namespace ledgerveil::importers::csv
