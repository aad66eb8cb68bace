// What every reader promises, for any bytes.
#pragma once

#include <string_view>

#include "importers/read.hpp"

namespace ledgerveil::importers {

void check_reading(const ReadResult& result);

// Reads `start` and then `input`, as it is and with every question answered and bad rows skipped.
// `start` steers the bytes to one reader.
void fuzz_reading(std::string_view start, std::string_view input);

}  // namespace ledgerveil::importers
