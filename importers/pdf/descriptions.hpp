// The lines of a table that have no amount. Each goes with the row above it or the one below, since
// a row's amount may stand on its first line, in its middle or on its last.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "importers/pdf/cells.hpp"

namespace ledgerveil::importers::pdf {

// In heights of a line: how far below it its continuation lies, and the next row of its table.
inline constexpr double kNextLine = 2.6;
inline constexpr double kNextRow = 4.5;

class Descriptions {
 public:
  struct Waiting {
    std::size_t line = 0;
    Cells cells;
  };

  Descriptions(std::span<const Line> lines, Tables& tables) : lines_(lines), tables_(tables) {}

  void add(std::size_t line, Cells cells);
  // Forgets what stands above a page's header.
  void drop_page(int page);
  // Gives the waiting lines to the last row, as far as they follow it closely.
  void settle();
  // Gives `row`, which is not in the tables yet, its own text and the lines that lead up to it.
  void describe(Entry& row, const Cells& cells);

  // The waiting line that starts a row with its date, or null.
  [[nodiscard]] const Waiting* dated() const;
  [[nodiscard]] const Waiting& last() const { return waiting_.back(); }

 private:
  [[nodiscard]] std::size_t first_after_widest_gap(std::size_t row_line) const;

  std::span<const Line> lines_;
  Tables& tables_;
  std::vector<Waiting> waiting_;
  bool ends_on_amount_ = false;  // Of this table's rows.
};

}  // namespace ledgerveil::importers::pdf
