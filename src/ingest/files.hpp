// The files that `import` was pointed at. A folder is only ever read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/home.hpp"
#include "importers/read.hpp"

namespace ledgerveil::ingest {

struct ImportFile {
  std::string path;
  bool is_from_folder = false;
  std::string failure;  // Why a folder at this path cannot be listed.

  // A folder of downloads holds other things too. They are tried, but their refusal is no failure.
  [[nodiscard]] bool is_meant_as_statement() const;
};

// A folder gives its files at any depth, by name, without hidden ones and unfinished downloads.
[[nodiscard]] std::vector<ImportFile> list_files(const std::vector<std::string>& paths);

// The bank layouts that the owner wrote.
[[nodiscard]] std::vector<importers::LayoutFile> owners_layouts(const Home& home);

// By its headings, which outlast a spreadsheet's separators, quotes and encodings.
[[nodiscard]] bool is_own_export(std::string_view bytes);

}  // namespace ledgerveil::ingest
