// Prints what `import` says of each file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ingest/report.hpp"

namespace ledgerveil::cli {

// A file's name may hold the owner's, so an agent gets only a number: "file 2".
[[nodiscard]] std::string shown_file(std::string_view path, std::size_t number);

// Refusals go to standard error either way.
void print_import(std::vector<ingest::FileReport> reports, bool is_dry_run, bool as_json);

}  // namespace ledgerveil::cli
