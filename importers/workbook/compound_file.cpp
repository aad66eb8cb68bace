#include "importers/workbook/compound_file.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "importers/workbook/book.hpp"

namespace ledgerveil::importers::workbook {
namespace {

constexpr std::size_t kHeaderBytes = 512;
constexpr std::size_t kEntryBytes = 128;
constexpr std::size_t kMiniSectorBytes = 64;
constexpr std::size_t kSmallestLargeStream = 4096;
constexpr std::size_t kLastSectorNumber = 0xFFFFFFFA;  // Those above it end a chain.

// Offsets in the header, and in an entry of the directory.
constexpr std::size_t kSectorShift = 30;
constexpr std::size_t kFirstDirectorySector = 48;
constexpr std::size_t kFirstMiniTableSector = 60;
constexpr std::size_t kFirstIndexSector = 68;
constexpr std::size_t kIndex = 76;
constexpr std::size_t kNameBytes = 64;
constexpr std::size_t kFirstSector = 116;
constexpr std::size_t kStreamBytes = 120;

// The file's last sector may be short.
std::string_view sector_of(std::string_view sectors, std::size_t number, std::size_t size) {
  if (number * size >= sectors.size()) refuse_damaged();
  return sectors.substr(number * size, size);
}

std::string follow(std::string_view sectors, std::size_t size, std::string_view successors,
                   std::size_t number) {
  std::string content;
  for (; number <= kLastSectorNumber; number = little_endian(successors, 4 * number, 4)) {
    content += sector_of(sectors, number, size);
    if (content.size() > sectors.size()) refuse_damaged();
  }
  return content;
}

}  // namespace

std::uint64_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
  if (at + size > bytes.size()) refuse_damaged();
  std::uint64_t value = 0;
  while (size-- > 0) value = value << 8U | static_cast<unsigned char>(bytes[at + size]);
  return value;
}

CompoundFile::CompoundFile(std::string_view bytes) : header_(bytes.substr(0, kHeaderBytes)) {
  const std::uint64_t shift = little_endian(header_, kSectorShift, 2);
  if ((shift != 9 && shift != 12) || bytes.size() <= std::size_t{1} << shift) refuse_damaged();
  sector_bytes_ = std::size_t{1} << shift;
  sectors_ = bytes.substr(sector_bytes_);
  // The index of the sectors that hold the successors starts in the header, and may go on.
  std::string index(header_.substr(kIndex));
  for (std::size_t next = little_endian(header_, kFirstIndexSector, 4);
       next <= kLastSectorNumber;) {
    const std::string_view more = sector_of(sectors_, next, sector_bytes_);
    next = little_endian(more, sector_bytes_ - 4, 4);
    index += more.substr(0, sector_bytes_ - 4);
    if (index.size() > bytes.size()) refuse_damaged();
  }
  for (std::size_t at = 0; at < index.size() && successors_.size() <= sectors_.size(); at += 4) {
    const std::size_t number = little_endian(index, at, 4);
    if (number > kLastSectorNumber) break;
    successors_ += sector_of(sectors_, number, sector_bytes_);
  }
  directory_ = read_chain(little_endian(header_, kFirstDirectorySector, 4));
}

std::string CompoundFile::read(std::string_view stream) const {
  const std::string_view entry = entry_of(stream);
  const std::size_t first = little_endian(entry, kFirstSector, 4);
  const std::size_t size = little_endian(entry, kStreamBytes, 4);
  // Small streams are in small sectors, which are themselves the first entry's stream.
  std::string content =
      size >= kSmallestLargeStream
          ? read_chain(first)
          : follow(read_chain(little_endian(directory_, kFirstSector, 4)), kMiniSectorBytes,
                   read_chain(little_endian(header_, kFirstMiniTableSector, 4)), first);
  content.resize(std::min(content.size(), size));
  return content;
}

std::string_view CompoundFile::entry_of(std::string_view stream) const {
  for (std::size_t at = 0; at + kEntryBytes <= directory_.size(); at += kEntryBytes) {
    const std::string_view entry = std::string_view(directory_).substr(at, kEntryBytes);
    std::string name(
        entry.substr(0, std::min<std::size_t>(little_endian(entry, kNameBytes, 2), kNameBytes)));
    std::erase(name, '\0');  // It is UTF-16.
    if (text::equal_ignoring_case(name, stream)) return entry;
  }
  return {};
}

std::string CompoundFile::read_chain(std::size_t first) const {
  return follow(sectors_, sector_bytes_, successors_, first);
}

}  // namespace ledgerveil::importers::workbook
