// A workbook's cells, whichever format stored them. Each format's reader fills a Book, which holds
// them all to the same limits and throws `Refused` past one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text_arena.hpp"
#include "importers/grid/grid.hpp"
#include "importers/workbook/number_format.hpp"

namespace ledgerveil::importers::workbook {

// Rows and columns count from 0.
struct PlacedCell {
  std::uint32_t row = 0;
  std::uint32_t column = 0;
  grid::Cell cell;
};

struct MergedCells {
  std::size_t first_row = 0;
  std::size_t last_row = 0;
  std::size_t first_column = 0;
  std::size_t last_column = 0;
};

struct Sheet {
  std::size_t number = 0;  // From 1. Messages give this, since a name is the statement's text.
  std::string_view name;
  bool is_hidden = false;
  std::vector<PlacedCell> cells;  // Only those that are filled.
  std::vector<MergedCells> merges;
  std::vector<std::size_t> hidden_rows;
  std::optional<std::size_t> uncomputed_row;  // The first with a formula that has no stored value.
};

class Book {
 public:
  explicit Book(TextArena& arena) : arena_(arena) {}

  // These give a cell text that lasts as long as the arena.
  [[nodiscard]] grid::Cell text(std::string_view content);
  [[nodiscard]] grid::Cell number(double value, const NumberFormat& format);
  // `stored` is a number as XML has it: 72.150000000000006, 1E-3.
  [[nodiscard]] grid::Cell number(std::string_view stored, const NumberFormat& format);
  // 2026-03-14, perhaps with a time.
  [[nodiscard]] grid::Cell date(std::string_view stored);

  void start_sheet(std::string_view name, bool is_hidden = false);
  // The rest are of the latest sheet.
  void put(std::size_t row, std::size_t column, grid::Cell cell);
  void merge(const MergedCells& cells);
  void hide_row(std::size_t row);
  void note_uncomputed(std::size_t row);
  // Counts towards the limit on cells what costs as much as one.
  void charge(std::size_t cells);

  std::string_view format_name;   // XLSX, XLS, ODS, SpreadsheetML or HTML.
  bool counts_from_1904 = false;  // As workbooks from old Macs do; others count days from 1900.
  std::vector<Sheet> sheets;

 private:
  Sheet& latest();

  TextArena& arena_;
  std::size_t cell_count_ = 0;
  std::size_t text_bytes_ = 0;
};

[[noreturn]] void refuse_damaged();
[[noreturn]] void refuse_encrypted();
// `kind` is "a Word document".
[[noreturn]] void refuse_kind(std::string_view kind);

}  // namespace ledgerveil::importers::workbook
