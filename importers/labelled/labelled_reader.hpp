// Reads Santander UK's text export, which gives each transaction as labelled lines: "Date:",
// "Description:", "Amount:" and "Balance:". The labels become the headings of a grid.
#pragma once

#include <string_view>

#include "importers/read.hpp"

namespace ledgerveil::importers::labelled {

[[nodiscard]] bool recognises(std::string_view content);
[[nodiscard]] ReadResult read(std::string_view content, ReadOptions options);

}  // namespace ledgerveil::importers::labelled
