#include "importers/grid/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil::importers::grid {

std::string_view tidied(std::string_view cell) {
  const auto is_padding = [](char c) { return text::is_space(c) || c == '\0'; };
  for (std::size_t before = 0; before != cell.size();) {
    while (!cell.empty() && is_padding(cell.front())) cell.remove_prefix(1);
    while (!cell.empty() && is_padding(cell.back())) cell.remove_suffix(1);
    before = cell.size();
    if (cell.empty() || (text::is_ascii(cell.front()) && text::is_ascii(cell.back()))) break;
    for (const std::string_view blank :
         {"\u00a0", "\u3000", "\u200b", "\u200e", "\u200f", "\ufeff"}) {
      if (cell.starts_with(blank)) cell.remove_prefix(blank.size());
      if (cell.ends_with(blank)) cell.remove_suffix(blank.size());
    }
  }
  // An apostrophe keeps a spreadsheet from changing the cell.
  if (!cell.starts_with('\'')) return cell;
  cell.remove_prefix(1);
  if (cell.ends_with('\'')) cell.remove_suffix(1);
  return text::trim(cell);
}

void Grid::reserve(std::size_t records, std::size_t cells) {
  records_.reserve(std::min(records, limits::kRowsPerFile));
  cells_.reserve(std::min(cells, limits::kCsvCells));
}

void Grid::start_section(std::string name) { sections_.push_back(std::move(name)); }

std::optional<Refusal> Grid::add_record(std::size_t line, std::span<const Cell> cells) {
  std::size_t longest = 0;
  for (const Cell& cell : cells) longest = std::max(longest, cell.text.size());
  if (longest == 0) cells = {};
  if (cells.empty() && (records_.empty() || records_.back().width == 0)) return std::nullopt;
  records_.push_back({static_cast<std::uint32_t>(cells_.size()), static_cast<std::uint32_t>(line),
                      0, static_cast<std::uint16_t>(sections_.size())});

  const auto past_limit = [&](std::string_view what, std::size_t most, std::string_view unit) {
    return refusal_at(size() - 1,
                      fmt::format("{} has more than {}", what, text::counted(most, unit)),
                      "Check that it is a bank's export, or download a shorter period at a time.");
  };
  if (longest > limits::kFieldBytes) return past_limit("a field", limits::kFieldBytes, "byte");
  if (cells.size() > limits::kCsvColumns)
    return past_limit("the row", limits::kCsvColumns, "column");
  if (!cells.empty() && ++filled_records_ > limits::kRowsPerFile + 1)
    return past_limit("the file", limits::kRowsPerFile, "row");
  if (cells_.size() + cells.size() > limits::kCsvCells)
    return past_limit("the file", limits::kCsvCells, "cell");
  for (const Cell& cell : cells) cells_.push_back(store(cell));
  records_.back().width = static_cast<std::uint16_t>(cells.size());
  return std::nullopt;
}

void Grid::join_cells(std::size_t record, std::size_t column, std::size_t extra) {
  std::string joined(cell(record, column));
  for (std::size_t part = 1; part <= extra; ++part) {
    joined += fmt::format("{} {}", delimiting_.delimiter, cell(record, column + part));
  }
  Stored* const cells = &cells_[records_[record].first_cell];
  cells[column] = store({arena_->copy(std::string_view(joined).substr(0, limits::kFieldBytes))});
  std::copy(cells + column + 1 + extra, cells + width(record), cells + column + 1);
  records_[record].width = static_cast<std::uint16_t>(width(record) - extra);
}

std::size_t Grid::filled_cells(std::size_t record) const {
  std::size_t count = 0;
  for (std::size_t column = 0; column < width(record); ++column) {
    count += cell(record, column).empty() ? 0 : 1;
  }
  return count;
}

std::string_view Grid::only_cell(std::size_t record) const {
  if (filled_cells(record) != 1) return {};
  std::size_t column = 0;
  while (cell(record, column).empty()) ++column;
  return cell(record, column);
}

std::optional<WrittenAmount> Grid::written_amount(std::size_t record, std::size_t column) const {
  std::optional<WrittenAmount> written = scan_amount(cell(record, column));
  if (written) written->is_typed = type(record, column) == CellType::kNumber;
  return written;
}

std::optional<Decimal> Grid::amount(std::size_t record, std::size_t column,
                                    DecimalMark mark) const {
  const std::optional<WrittenAmount> written = written_amount(record, column);
  return written ? written->with(mark) : std::nullopt;
}

std::string Grid::place(std::size_t record) const {
  const std::size_t section = records_[record].section;
  return fmt::format("{} {}", section == 0 ? "line" : sections_[section - 1], line(record));
}

Refusal Grid::refusal_at(std::size_t record, std::string cause, std::string remedy) const {
  if (records_[record].section == 0) return {line(record), std::move(cause), std::move(remedy)};
  return {0, place(record) + ": " + cause, std::move(remedy)};
}

Grid::Stored Grid::store(Cell cell) {
  constexpr std::uint32_t kLengthMask = (1U << 23) - 1;
  static_assert(limits::kFieldBytes <= kLengthMask && limits::kFileBytes < UINT32_MAX / 4);
  if (cell.text.empty()) return {};
  const auto length = static_cast<std::uint32_t>(cell.text.size());
  const std::less<> before;
  const char* const start = cell.text.data();
  if (!before(start, text_.data()) && before(start, text_.data() + text_.size()))
    return {static_cast<std::uint32_t>(start - text_.data()), length & kLengthMask, 0, cell.type};
  outside_.push_back(start);
  return {static_cast<std::uint32_t>(outside_.size() - 1), length & kLengthMask, 1, cell.type};
}

}  // namespace ledgerveil::importers::grid
