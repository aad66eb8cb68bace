// The files that `import` was pointed at. A folder is only ever read, and a zip is opened in
// memory.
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
};

// A file's bytes, or those of one file in a zip.
struct Content {
  std::string path;    // As the owner would write it: "2026.zip/march.csv".
  std::string folder;  // Of the file or its zip, as an absolute path.
  std::string name;    // In that folder or zip.
  bool is_from_folder = false;
  Result<std::string, importers::Refusal> bytes;

  // A folder of downloads holds other things too. They are tried, but their refusal is no failure.
  [[nodiscard]] bool is_meant_as_statement() const;
};

// A folder gives its files at any depth, by name, without hidden ones and unfinished downloads.
[[nodiscard]] std::vector<ImportFile> list_files(const std::vector<std::string>& paths);

// The file, or each file in it if it is a zip. Junk is refused from its first block.
[[nodiscard]] std::vector<Content> contents_of(const ImportFile& file,
                                               const importers::ReadOptions& options);

// The bank layouts that the owner wrote.
[[nodiscard]] std::vector<importers::LayoutFile> owners_layouts(const Home& home);

// By its headings, which outlast a spreadsheet's separators, quotes and encodings.
[[nodiscard]] bool is_own_export(std::string_view bytes);

}  // namespace ledgerveil::ingest
