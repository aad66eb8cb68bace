#include "importers/grid/ragged.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "importers/grid/profile.hpp"
#include "importers/notation/dates.hpp"
#include "importers/notation/numbers.hpp"

namespace ledgerveil::importers::grid {
namespace {

constexpr std::string_view kDigits = "0123456789";

bool is_number(std::string_view cell) {
  return parse_amount(cell, DecimalMark::kPoint) || parse_amount(cell, DecimalMark::kComma);
}

// Whether the row has its date and amounts if `extra` cells after `cut` are taken out.
bool is_sound(const Table& table, std::size_t record, Column cut, std::size_t extra) {
  const auto cell = [&](Column column) {
    return table.grid.cell(record, column > cut && column != kNoColumn ? column + extra : column);
  };
  bool has_amount = false;
  for (const AmountPart& part : table.columns.amounts) {
    if (is_blank_amount(cell(part.column))) continue;
    if (!is_number(cell(part.column))) return false;
    has_amount = true;
  }
  const std::string_view balance = cell(table.columns.balance);
  return has_amount && scan_date(cell(table.columns.date)) &&
         (balance.empty() || is_number(balance));
}

bool has_surplus_text(const Table& table, std::size_t record) {
  for (Column column = table.head.headings.size(); column < table.grid.width(record); ++column) {
    if (!table.grid.cell(record, column).empty()) return true;
  }
  return false;
}

// -1,200.00 or -4,50 between commas, without its quotes.
bool has_cut_amount(const Table& table, std::size_t record) {
  if (table.grid.delimiting().delimiter != ',') return false;
  return std::any_of(
      table.columns.amounts.begin(), table.columns.amounts.end(), [&](AmountPart part) {
        const std::string_view amount = table.grid.cell(record, part.column);
        const std::string_view next = table.grid.cell(record, part.column + 1);
        const std::size_t point = amount.rfind('.');
        const bool has_cents = point != std::string_view::npos && amount.size() - point <= 3;
        return !amount.empty() && !has_cents && !text::contains(amount, ",") && is_number(next) &&
               text::is_digit(next.front()) &&
               std::min(next.find_first_not_of(kDigits), next.size()) <= 3;
      });
}

// Some banks end each row with a delimiter, but not the header. An uncut row shows it.
bool has_usual_blank_end(const Table& table, std::size_t record) {
  constexpr std::size_t kComparedRows = 50;
  const Grid& grid = table.grid;
  const auto ends_blank = [&](std::size_t row) {
    return grid.width(row) == table.head.width && grid.cell(row, table.head.width - 1).empty();
  };
  if (!ends_blank(record)) return false;
  const std::size_t end = std::min(grid.size(), table.head.body + kComparedRows);
  for (std::size_t row = table.head.body; row < end; ++row) {
    if (ends_blank(row) && is_sound(table, row, kNoColumn, 0) && !has_cut_amount(table, row))
      return true;
  }
  return false;
}

bool can_join(const Table& table, std::size_t record, Column cut, std::size_t extra) {
  for (Column column = cut; column <= cut + extra; ++column) {
    const std::string_view cell = table.grid.cell(record, column);
    if (cell.empty() || (is_number(cell) && cell.find_first_of(".,-") != std::string_view::npos)) {
      return false;
    }
  }
  return !is_number(table.grid.cell(record, cut)) && is_sound(table, record, cut, extra);
}

// Those that a stray delimiter may have cut, the likeliest first.
std::vector<Column> text_columns(const Columns& columns) {
  std::vector<Column> found = columns.names();
  found.insert(found.end(), columns.memos.begin(), columns.memos.end());
  return found;
}

std::size_t decimals_of(std::string_view cell) {
  const std::size_t mark = cell.find_last_not_of(kDigits);
  const bool has_mark = mark != std::string_view::npos && (cell[mark] == '.' || cell[mark] == ',');
  return has_mark ? cell.size() - mark - 1 : 0;
}

// The last cell is an amount with fewer decimals than every one above it.
bool ends_in_cut_amount(const Table& table) {
  const Grid& grid = table.grid;
  const std::size_t last = grid.size() - 1;
  const Column column = grid.width(last) - 1;
  const auto is_there = [&](AmountPart part) { return part.column == column; };
  const auto& amounts = table.columns.amounts;
  if (column != table.columns.balance && std::none_of(amounts.begin(), amounts.end(), is_there))
    return false;
  const std::string_view cell = grid.cell(last, column);
  if (cell.empty() || decimals_of(cell) >= 2) return false;
  if (cell.find_first_not_of("0.") == std::string_view::npos && amounts.size() > 1) return false;
  std::size_t compared = 0;
  for (std::size_t record = table.head.body; record < last; ++record) {
    const std::string_view above = grid.cell(record, column);
    if (above.empty()) continue;
    if (decimals_of(above) != 2) return false;
    ++compared;
  }
  return compared >= 2;
}

}  // namespace

void mend_wide_rows(Grid& grid, const TableHead& head, const Columns& columns) {
  const Table table{grid, head, columns};
  const std::vector<Column> texts = text_columns(columns);
  const std::size_t width = head.width;
  const Column last = head.header ? grid.width(*head.header) - 1 : kNoColumn;
  const bool ends_with_text =
      std::find(texts.begin(), texts.end(), last) != texts.end() &&
      std::none_of(texts.begin(), texts.end(), [&](Column column) {
        return column < columns.amounts.back().column && grid.delimiting().delimiter == ',';
      });
  for (std::size_t record = head.body; record < grid.size(); ++record) {
    if (grid.width(record) <= width) continue;
    const std::size_t extra = grid.width(record) - width;
    const bool is_sound_as_it_is =
        !has_surplus_text(table, record) && is_sound(table, record, kNoColumn, 0);
    if (is_sound_as_it_is || has_cut_amount(table, record)) continue;
    const auto cut = std::find_if(texts.begin(), texts.end(), [&](Column column) {
      return can_join(table, record, column, extra);
    });
    if (cut != texts.end()) {
      grid.join_cells(record, *cut, extra);
    } else if (ends_with_text && is_sound(table, record, kNoColumn, 0)) {
      // Some banks give each line of the last column a cell of its own.
      grid.join_cells(record, width - 1, extra);
    }
  }
}

std::optional<std::string_view> misalignment(const Table& table, std::size_t record) {
  const auto& [grid, head, columns] = table;
  const std::size_t width = grid.width(record);
  const std::size_t named = head.header ? grid.width(*head.header) : head.width;
  if (width > named && has_cut_amount(table, record) && !has_usual_blank_end(table, record)) {
    return "an amount seems to be cut in two by a comma outside quotes";
  }
  if (width == head.width) return std::nullopt;
  const std::vector<Column> names = columns.names();
  if (width < head.width) {
    const bool has_slid = !names.empty() && names.front() < columns.amounts.front().column &&
                          is_number(grid.cell(record, names.front()));
    return has_slid ? std::optional("the row has fewer cells than the others") : std::nullopt;
  }
  const auto reads_otherwise = [&](Column cut) {
    return cut < columns.amounts.back().column && can_join(table, record, cut, width - head.width);
  };
  if (has_surplus_text(table, record) || std::any_of(names.begin(), names.end(), reads_otherwise)) {
    return "the row has more cells than the others";
  }
  return std::nullopt;
}

bool is_bare_summary(const Table& table, std::size_t record) {
  const auto& [grid, head, columns] = table;
  if (head.header || grid.width(record) + 2 > head.width) return false;
  for (std::size_t above = head.body; above < record; ++above) {
    if (grid.width(above) > 0 && grid.width(above) < grid.width(record) + 2) return false;
  }
  const std::vector<Column> names = text_columns(columns);
  return std::all_of(names.begin(), names.end(),
                     [&](Column column) { return grid.cell(record, column).empty(); });
}

bool is_cut_short(const Table& table) {
  const Grid& grid = table.grid;
  const std::size_t last = grid.size() - 1;
  if (!grid.delimiting().ends_mid_line || last < table.head.body || grid.width(last) == 0)
    return false;
  if (grid.delimiting().ends_inside_quotes) return true;
  const bool is_dated = scan_date(grid.cell(last, table.columns.date)).has_value();
  if (is_dated && ends_in_cut_amount(table)) return true;
  if (last == table.head.body || grid.width(last) >= table.head.width) return false;
  if (is_dated) {
    // Some banks drop the empty cells at the end of every row.
    for (std::size_t record = table.head.body; record < last; ++record) {
      if (grid.width(record) == grid.width(last)) return false;
    }
    return true;
  }
  // A footer starts with a word. What starts like the row above is the start of another.
  const std::string_view first = grid.cell(last, 0);
  const std::string_view above = grid.cell(last - 1, 0);
  if (first.empty() || above.empty() || grid.width(last) > table.columns.date + 1) return false;
  return above.starts_with(first) ||
         (text::is_digit(above.front()) &&
          first.find_first_not_of("0123456789/.-") == std::string_view::npos);
}

}  // namespace ledgerveil::importers::grid
