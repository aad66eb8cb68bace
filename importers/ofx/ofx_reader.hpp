// Reads OFX, QFX and QBO, in SGML (1.x) and XML (2.x): bank, card and loan statements, and the
// cash, income and charges in investment statements.
#pragma once

#include <string_view>

#include "importers/builder.hpp"

namespace ledgerveil::importers::ofx {

[[nodiscard]] bool recognises(std::string_view content);
[[nodiscard]] Reading read(ReadingBuilder builder);

}  // namespace ledgerveil::importers::ofx
