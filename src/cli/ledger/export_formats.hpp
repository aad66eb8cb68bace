// A statement's text stays text in both: never a spreadsheet's formula, nor a journal's syntax.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "publish/publication.hpp"

namespace ledgerveil::cli {

struct ExportFormat {
  std::string_view heading;
  std::string (*transaction)(const publish::Publication& publication, std::size_t entry,
                             const std::vector<std::string>& tags);
  bool (*is_earlier_export)(std::string_view head);
};

// A line for each part, so that a sum by category is right.
[[nodiscard]] ExportFormat csv_format();
// Double entry for hledger. Each leg of a transfer is balanced through a holding account, since
// the two may post on different days.
[[nodiscard]] ExportFormat journal_format();

}  // namespace ledgerveil::cli
