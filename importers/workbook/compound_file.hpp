// The container of an xls file, and of an encrypted xlsx: named streams in chains of sectors, as
// [MS-CFB] describes. Whatever points outside the file, or in a circle, is refused as damage.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace ledgerveil::importers::workbook {

// An unsigned number, least significant byte first. Refuses one that lies past the end.
[[nodiscard]] std::uint64_t little_endian(std::string_view bytes, std::size_t at, std::size_t size);

class CompoundFile {
 public:
  explicit CompoundFile(std::string_view bytes);

  [[nodiscard]] static bool recognises(std::string_view bytes) {
    return bytes.starts_with("\xD0\xCF\x11\xE0");
  }
  [[nodiscard]] bool has(std::string_view stream) const { return !entry_of(stream).empty(); }
  [[nodiscard]] std::string read(std::string_view stream) const;

 private:
  [[nodiscard]] std::string_view entry_of(std::string_view stream) const;
  [[nodiscard]] std::string read_chain(std::size_t first) const;

  std::string_view header_;
  std::string_view sectors_;
  std::size_t sector_bytes_ = 0;
  std::string successors_;  // The sector that follows each sector.
  std::string directory_;
};

}  // namespace ledgerveil::importers::workbook
