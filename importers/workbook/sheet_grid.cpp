#include "importers/workbook/sheet_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <cstdint>
#include <cstdlib>
#include <numeric>
#include "importers/builder.hpp"
#include "importers/grid/table_head.hpp"
#include "importers/notation/dates.hpp"

namespace ledgerveil::importers::workbook {
namespace {

using grid::CellType;

std::span<PlacedCell> from_row(std::span<PlacedCell> cells, std::size_t row) {
  return {std::ranges::lower_bound(cells, row, {}, &PlacedCell::row), cells.end()};
}

// Every row is as wide as the widest, since in a sheet no cell can slip out of its column.
void append_cells(std::span<const PlacedCell> cells, Book& book, grid::Grid& grid) {
  if (cells.empty()) return;
  std::vector<grid::Cell> record(std::ranges::max(cells, {}, &PlacedCell::column).column + 1);
  const auto add = [&](std::size_t row, std::span<const grid::Cell> added) {
    if (auto refusal = grid.add_record(row + 1, added)) throw Refused{*std::move(refusal)};
  };
  for (std::size_t next_row = 0; !cells.empty(); ++next_row) {
    if (cells.front().row > next_row) add(next_row, {});
    next_row = cells.front().row;
    std::ranges::fill(record, grid::Cell());
    for (; !cells.empty() && cells.front().row == next_row; cells = cells.subspan(1))
      record[cells.front().column] = cells.front().cell;
    book.charge(record.size() / 4);  // A blank costs a quarter of a filled cell.
    add(next_row, record);
  }
}

class Straightener {
 public:
  Straightener(Sheet& sheet, Book& book, std::vector<grid::Heading> headings,
               std::size_t header_row)
      : sheet_(sheet),
        book_(book),
        headings_(std::move(headings)),
        header_row_(header_row),
        body_(from_row(sheet.cells, header_row + 1)) {}

  void run() {
    move_under_headings();
    for (std::size_t column = 0; column < headings_.size(); ++column) {
      if (!is_headed(column, grid::kDateTerms)) continue;
      read_day_counts(column);
      refuse_half_converted(column);
    }
    repeat_merged_dates();
  }

 private:
  [[nodiscard]] bool is_headed(std::size_t column, grid::Terms terms) const {
    return column < headings_.size() && headings_[column].terms.has_any(terms);
  }

  // A merged heading has its text in its first column, and may have its values in another.
  void move_under_headings() {
    std::vector<std::size_t> values(headings_.size());
    std::vector<std::uint32_t> moved_to(headings_.size());
    std::iota(moved_to.begin(), moved_to.end(), 0);
    for (const PlacedCell& one : body_) {
      if (one.column < values.size()) ++values[one.column];
    }
    for (const auto& [first_row, last_row, first, last] : sheet_.merges) {
      if (first_row != header_row_ || first >= last || last >= values.size() || values[first] > 0)
        continue;
      const auto under = std::span(values).subspan(first, last - first + 1);
      if (std::ranges::count(under, 0) + 1 != std::ssize(under)) continue;
      std::fill_n(moved_to.begin() + static_cast<std::ptrdiff_t>(first), under.size(),
                  static_cast<std::uint32_t>(first));
    }
    for (PlacedCell& one : body_) {
      if (one.column < moved_to.size()) one.column = moved_to[one.column];
    }
  }

  // Numbers under a heading for dates, all of them days from 1982 to 2064.
  void read_day_counts(std::size_t column) {
    const auto is_number = [&](const PlacedCell& one) {
      return one.column == column && one.cell.type == CellType::kNumber;
    };
    const auto is_no_day = [&](const PlacedCell& one) {
      const std::string_view whole = one.cell.text.substr(0, one.cell.text.find('.'));
      return is_number(one) && (whole.size() != 5 || whole < "3" || whole >= "6");
    };
    if (is_headed(column, grid::kMovementTerms) || std::ranges::any_of(body_, is_no_day)) return;
    for (PlacedCell& one : body_) {
      if (is_number(one)) one.cell = book_.number(one.cell.text, {.is_date = true});
    }
  }

  // A spreadsheet that opens 03/04 and 13/04 month first turns the one into the wrong date, and
  // leaves the other as text.
  void refuse_half_converted(std::size_t column) const {
    std::vector<Date> dates;
    bool has_typed = false;
    bool has_text = false;
    for (const PlacedCell& one : body_) {
      const std::optional<WrittenDate> date =
          one.column == column ? scan_date(one.cell.text) : std::nullopt;
      if (!date) continue;
      const std::optional<Date> day_first = date->in(DateOrder::kDayFirst);
      const std::optional<Date> month_first = date->in(DateOrder::kMonthFirst);
      const bool is_typed = one.cell.type == CellType::kDate;
      if (is_typed ? date->third > 12 : day_first.has_value() == month_first.has_value()) return;
      (is_typed ? has_typed : has_text) = true;
      if (const auto day = day_first ? day_first : month_first) dates.push_back(*day);
    }
    if (!has_typed || !has_text) return;
    constexpr int kLongestStepDays = 45;
    const auto leaps = [](Date one, Date next) { return std::abs(next - one) > kLongestStepDays; };
    const bool is_sorted =
        std::ranges::is_sorted(dates) || std::is_sorted(dates.rbegin(), dates.rend());
    if (is_sorted && std::ranges::adjacent_find(dates, leaps) == dates.end()) return;
    throw Refused{{0,
                   fmt::format("in column {} of sheet {}, a spreadsheet program seems to have "
                               "swapped the day and month of some dates",
                               column + 1, sheet_.number),
                   "Import the file as the bank gave it."}};
  }

  // A date that is merged down the rows of its day belongs to each of them that has an amount.
  void repeat_merged_dates() {
    std::vector<PlacedCell> added;
    for (const MergedCells& merge : sheet_.merges) {
      if (merge.first_row >= merge.last_row || !is_headed(merge.first_column, grid::kDateTerms))
        continue;
      std::optional<grid::Cell> date;
      for (const PlacedCell& one : from_row(body_, merge.first_row)) {
        if (one.row > merge.last_row) break;
        book_.charge(1);
        if (one.row == merge.first_row) {
          if (one.column == merge.first_column) date = one.cell;
        } else if (date && is_headed(one.column, grid::kMovementTerms)) {
          added.push_back({one.row, static_cast<std::uint32_t>(merge.first_column), *date});
        }
      }
    }
    sheet_.cells.insert(sheet_.cells.end(), added.begin(), added.end());
  }

  Sheet& sheet_;
  Book& book_;
  std::vector<grid::Heading> headings_;
  std::size_t header_row_;
  std::span<PlacedCell> body_;
};

}  // namespace

void sort_cells(std::vector<PlacedCell>& cells) {
  const auto place = [](const PlacedCell& one) { return std::pair(one.row, one.column); };
  if (!std::ranges::is_sorted(cells, {}, place)) std::ranges::stable_sort(cells, {}, place);
}

void straighten(Sheet& sheet, Book& book) {
  constexpr std::size_t kCellsSearched = 5000;
  sort_cells(sheet.cells);
  TextArena scratch;
  grid::Grid top(scratch);
  top.start_section(fmt::format("sheet {}, row", sheet.number));
  append_cells(std::span(sheet.cells).first(std::min(sheet.cells.size(), kCellsSearched)), book,
               top);
  std::optional<grid::TableHead> head = grid::find_head(top);
  if (!head || !head->header) return;
  Straightener(sheet, book, std::move(head->headings), top.line(*head->header) - 1).run();
  sort_cells(sheet.cells);
}

void append_sheet(const Sheet& sheet, Book& book, grid::Grid& grid) {
  grid.start_section(book.sheets.size() == 1 ? "row" : fmt::format("sheet {}, row", sheet.number));
  if (grid.size() == 0) {
    const grid::Cell title{sheet.name};
    if (grid.add_record(0, {&title, 1}) || grid.add_record(0, {})) refuse_damaged();
  }
  append_cells(sheet.cells, book, grid);
}

}  // namespace ledgerveil::importers::workbook
