// Reads a workbook in any of the formats of formats.hpp. Each sheet that holds transactions is a
// grid of its own; covers, notes and summaries are passed over.
#pragma once

#include <string_view>

#include <cstddef>
#include <set>
#include "importers/read.hpp"

namespace ledgerveil::importers::workbook {

[[nodiscard]] bool recognises_bytes(std::string_view bytes);
// A table in HTML or XML, which banks serve under the name of an Excel file.
[[nodiscard]] bool recognises_text(std::string_view content);

// The value of --sheet: numbers from 1, with commas between. Empty if it is anything else.
[[nodiscard]] std::set<std::size_t> parse_sheets(std::string_view answer);

// `content` is what either of those recognised.
[[nodiscard]] ReadResult read(std::string_view content, const ReadOptions& options);

}  // namespace ledgerveil::importers::workbook
