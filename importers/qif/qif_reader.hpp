// Reads the registers of a QIF file. QIF has no account numbers, so an
// account's name stands in for one, and no currency.
#pragma once

#include <string_view>

#include "importers/builder.hpp"

namespace ledgerveil::importers::qif {

[[nodiscard]] bool recognises(std::string_view content);
[[nodiscard]] Reading read(ReadingBuilder builder);

}  // namespace ledgerveil::importers::qif
