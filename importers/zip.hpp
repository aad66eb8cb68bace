// Zip files, read in memory and under limits: a folder of statements, or the parts of a workbook.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "importers/read.hpp"

struct zip;

namespace ledgerveil::importers {

// Whether `bytes` are a zip of files, and not a workbook or another document that is stored as one.
[[nodiscard]] bool is_archive(std::string_view bytes);

struct ArchiveMember {
  std::string name;  // With its folders, as the archive gives it. It is no path to write to.
  std::string bytes;
};

// In order of name, less folders and hidden files.
[[nodiscard]] Result<std::vector<ArchiveMember>, Refusal> unpack(std::string_view bytes);

// Throws `Refused` for a zip that is damaged, encrypted or past a limit.
class Zip {
 public:
  explicit Zip(std::string_view bytes);

  [[nodiscard]] static bool recognises(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
  }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  // Case does not count.
  [[nodiscard]] bool has(std::string_view name) const { return index_of(name) < names_.size(); }
  [[nodiscard]] std::string read(std::string_view name) { return read(index_of(name)); }
  [[nodiscard]] std::string read(std::size_t index);

 private:
  [[nodiscard]] std::size_t index_of(std::string_view name) const;

  std::unique_ptr<::zip, void (*)(::zip*)> archive_;
  std::vector<std::string> names_;
  std::size_t unzipped_bytes_ = 0;
};

}  // namespace ledgerveil::importers
