// A file's structure with every name, number and amount replaced, so that a file that fails can be
// described in a bug report. A digit becomes 9 and a word Xxx. The only words that stay are those
// of our own lists, and only where they stand as a heading, a tag, a label or a flag.
#pragma once

#include <string>

#include "importers/read.hpp"

namespace ledgerveil::importers {

// Takes any bytes. Ends with how the file was read, or why it was refused.
[[nodiscard]] std::string shape_of(std::string bytes, ReadOptions options);

}  // namespace ledgerveil::importers
