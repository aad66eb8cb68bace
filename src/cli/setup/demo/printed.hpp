// The least that makes a PDF: lines in a typewriter's font, so that spaces set the columns.
#pragma once

#include <span>
#include <string>

namespace ledgerveil::cli::demo {

// `lines` are ASCII with no brackets, and fit on one page.
[[nodiscard]] std::string as_printed_page(std::span<const std::string> lines);

}  // namespace ledgerveil::cli::demo
