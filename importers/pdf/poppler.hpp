// Runs poppler's pdftotext, which is under the GPL and so is never linked. The PDF goes to it
// through a pipe and its words come back through another, so that nothing is left on the disk.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "core/limits.hpp"
#include "importers/read.hpp"

namespace ledgerveil::importers::pdf {

// Every word with its box, as `pdftotext -tsv` lists them.
[[nodiscard]] Result<std::string, Refusal> extract_words(
    std::string_view pdf,
    std::chrono::milliseconds deadline = std::chrono::milliseconds(limits::kPdfDeadlineMs));

}  // namespace ledgerveil::importers::pdf
