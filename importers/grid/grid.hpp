// Cells in rows, as a reader found them in a CSV file, a worksheet or a page, before anything is
// known of what they mean. A cell is eight bytes that point into the source's text, so a million
// rows cost less than the file itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text_arena.hpp"
#include "importers/notation/numbers.hpp"
#include "importers/read.hpp"

namespace ledgerveil::importers::grid {

// A typed cell has one reading, whatever the date order and decimal mark of the text around it.
enum class CellType : std::uint8_t {
  kText,
  kNumber,  // Spelled -1234.5
  kDate,    // Spelled 2026-03-14
};

struct Cell {
  std::string_view text;  // Trimmed. It is not copied, so it must last as long as the reading.
  CellType type = CellType::kText;
};

// Without the spaces, marks of writing direction and apostrophes that banks put round a cell.
[[nodiscard]] std::string_view tidied(std::string_view cell);

// How cells were cut from delimited text, which can go wrong in ways that other sources cannot.
struct Delimiting {
  char delimiter = 0;  // 0 for any other source.
  bool ends_mid_line = false;
  bool ends_inside_quotes = false;
};

// A record is one row of cells: a transaction, a title, a header or a total. A run of blank rows is
// one record.
class Grid {
 public:
  // Cells that lie within `text` take the least room. `arena` is for those that are joined later.
  explicit Grid(TextArena& arena, std::string_view text = {}) : text_(text), arena_(&arena) {}

  void reserve(std::size_t records, std::size_t cells);
  // How messages name the place of the records that follow, up to the line's number: "page 3, line"
  // or "sheet 2, row". With no section, a place is a line of the file.
  void start_section(std::string name);
  // Refuses what is past the limits on rows, columns, cells or a cell's size.
  [[nodiscard]] std::optional<Refusal> add_record(std::size_t line, std::span<const Cell> cells);
  void set_delimiting(Delimiting delimiting) { delimiting_ = delimiting; }
  // Puts back together a cell that an unquoted delimiter cut into `extra` more.
  void join_cells(std::size_t record, std::size_t column, std::size_t extra);

  [[nodiscard]] std::size_t size() const { return records_.size(); }
  // 0 for a record with nothing in any cell.
  [[nodiscard]] std::size_t width(std::size_t record) const { return records_[record].width; }
  [[nodiscard]] std::size_t filled_cells(std::size_t record) const;
  // Empty unless exactly one is filled, as in a title.
  [[nodiscard]] std::string_view only_cell(std::size_t record) const;
  // Empty past the record's width.
  [[nodiscard]] std::string_view cell(std::size_t record, std::size_t column) const {
    if (column >= width(record)) return {};
    const Stored stored = cells_[records_[record].first_cell + column];
    const char* start = stored.is_outside ? outside_[stored.start] : text_.data() + stored.start;
    return {start, stored.length};
  }
  [[nodiscard]] CellType type(std::size_t record, std::size_t column) const {
    return column < width(record) ? cells_[records_[record].first_cell + column].type
                                  : CellType::kText;
  }
  [[nodiscard]] std::optional<WrittenAmount> written_amount(std::size_t record,
                                                            std::size_t column) const;
  // `mark` is that of the cells that are text.
  [[nodiscard]] std::optional<Decimal> amount(std::size_t record, std::size_t column,
                                              DecimalMark mark) const;
  [[nodiscard]] const Delimiting& delimiting() const { return delimiting_; }

  [[nodiscard]] std::size_t line(std::size_t record) const { return records_[record].line; }
  // "line 7", "sheet 2, row 7"
  [[nodiscard]] std::string place(std::size_t record) const;
  [[nodiscard]] Refusal refusal_at(std::size_t record, std::string cause, std::string remedy) const;

 private:
  struct Stored {
    std::uint32_t start;  // In `text_`, or an index into `outside_`.
    std::uint32_t length : 23;
    std::uint32_t is_outside : 1;
    CellType type;
  };
  struct Record {
    std::uint32_t first_cell;
    std::uint32_t line;
    std::uint16_t width;
    std::uint16_t section;  // From 1; 0 for none.
  };

  Stored store(Cell cell);

  std::string_view text_;
  TextArena* arena_;
  Delimiting delimiting_;
  std::vector<Stored> cells_;
  std::vector<Record> records_;
  std::vector<const char*> outside_;
  std::vector<std::string> sections_;
  std::size_t filled_records_ = 0;
};

}  // namespace ledgerveil::importers::grid
