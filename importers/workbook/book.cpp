#include "importers/workbook/book.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/builder.hpp"

namespace ledgerveil::importers::workbook {
namespace {

using grid::CellType;

[[noreturn]] void refuse_more_than(std::size_t most, std::string_view noun) {
  throw Refused{{0, "the workbook has more than " + text::counted(most, noun),
                 "Check that it is a bank's export, or download a shorter period at a time."}};
}

// A double holds 15 digits. What follows them is left over from binary fractions.
std::string plain_digits(double value) {
  if (std::abs(value) >= 1e9 && std::abs(value) < 1e15) return fmt::format("{:.15g}", value);
  std::string digits = fmt::format("{:.6f}", value);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits == "-0" ? "0" : digits;
}

}  // namespace

grid::Cell Book::text(std::string_view content) { return {arena_.copy(grid::tidied(content))}; }

grid::Cell Book::number(double value, const NumberFormat& format) {
  if (!std::isfinite(value)) return {"#NUM!"};
  if (format.is_date && value >= 0 && value < 1) {
    const auto minutes = static_cast<int>(value * 24 * 60);
    return text(fmt::format("{:02}:{:02}", minutes / 60, minutes % 60));
  }
  // Day 60 is 29 February 1900, which never was, and no statement is that old.
  constexpr double kFirstDay = 61;
  constexpr double kLastDay = 100'000;
  if (format.is_date && value >= kFirstDay && value < kLastDay) {
    static const Date new_year_1904 = Date::from_civil(1904, 1, 1).value();
    constexpr int kDaysTo1904 = 1462;
    constexpr double kRoundingError = 1e-6;  // Midnight may be stored a moment early.
    const int days =
        static_cast<int>(value + kRoundingError) - (counts_from_1904 ? 0 : kDaysTo1904);
    return {arena_.copy((new_year_1904 + days).iso()), CellType::kDate};
  }
  return {arena_.copy(plain_digits(value) + format.suffix), CellType::kNumber};
}

grid::Cell Book::number(std::string_view stored, const NumberFormat& format) {
  const std::string digits(text::trim(stored));
  const std::size_t odd = digits.find_first_not_of("-.0123456789");
  // A long reference has more digits than a double.
  const bool is_whole =
      !digits.empty() && digits.find_first_not_of("0123456789") == std::string::npos;
  if (is_whole && !format.is_date) return {arena_.copy(digits + format.suffix), CellType::kNumber};
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  const bool is_number = !digits.empty() && *end == '\0' &&
                         (odd == std::string::npos || text::to_upper(digits[odd]) == 'E');
  return is_number ? number(value, format) : text(digits);
}

grid::Cell Book::date(std::string_view stored) {
  const std::string_view day = stored.substr(0, stored.find('T'));
  return Date::parse(day) ? grid::Cell{arena_.copy(day), CellType::kDate} : text(stored);
}

void Book::start_sheet(std::string_view name, bool is_hidden) {
  if (sheets.size() == limits::kWorkbookSheets) refuse_more_than(limits::kWorkbookSheets, "sheet");
  sheets.push_back({sheets.size() + 1, text(name).text, is_hidden});
}

void Book::put(std::size_t row, std::size_t column, grid::Cell cell) {
  if (cell.text.empty()) return;
  if (column >= limits::kCsvColumns) refuse_more_than(limits::kCsvColumns, "column");
  if (row >= limits::kRowsPerFile) refuse_more_than(limits::kRowsPerFile, "row");
  charge(1);
  // Many cells may share one long text.
  text_bytes_ += cell.text.size();
  if (text_bytes_ > limits::kUnzippedBytes) refuse_more_than(limits::kUnzippedBytes, "byte");
  latest().cells.push_back(
      {static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(column), cell});
}

void Book::merge(const MergedCells& cells) {
  if (cells.first_row >= cells.last_row && cells.first_column >= cells.last_column) return;
  charge(1);
  latest().merges.push_back(cells);
}

void Book::hide_row(std::size_t row) {
  charge(1);
  latest().hidden_rows.push_back(row);
}

void Book::note_uncomputed(std::size_t row) {
  if (!latest().uncomputed_row) latest().uncomputed_row = row;
}

void Book::charge(std::size_t cells) {
  cell_count_ += cells;
  if (cell_count_ > limits::kWorkbookCells) refuse_more_than(limits::kWorkbookCells, "cell");
}

Sheet& Book::latest() {
  if (sheets.empty()) refuse_damaged();
  return sheets.back();
}

void refuse_damaged() {
  throw Refused{{0, "the workbook is damaged or cut short", std::string(kDownloadAgain)}};
}

void refuse_encrypted() {
  throw Refused{{0, "the workbook is encrypted",
                 "Open it with its password in a spreadsheet program, save a copy that has none, "
                 "and import the copy."}};
}

void refuse_kind(std::string_view kind) {
  throw Refused{{0, fmt::format("this is {}, which cannot be imported", kind),
                 "Download the transactions as OFX, CSV or xlsx. A spreadsheet program can also "
                 "save them as xlsx."}};
}

}  // namespace ledgerveil::importers::workbook
