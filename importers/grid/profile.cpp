#include "importers/grid/profile.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/text.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/notation/dates.hpp"
#include "importers/notation/numbers.hpp"

namespace ledgerveil::importers::grid {
namespace {

constexpr std::size_t kLeadingRows = 1000;
constexpr std::size_t kRowsForRareColumn = 8;

bool has_date(const Grid& grid, std::size_t record) {
  for (std::size_t column = 0; column < grid.width(record); ++column) {
    if (scan_date(grid.cell(record, column))) return true;
  }
  return false;
}

bool says_something(std::string_view cell) {
  return cell.find_first_not_of("0.,-$ ") != std::string_view::npos;
}

// Rows with a stray delimiter have their cells in the wrong columns, and are left for last.
std::vector<std::size_t> leading_rows(const Grid& grid, const TableHead& head) {
  std::vector<std::size_t> rows;
  std::vector<std::size_t> wide_rows;
  for (std::size_t record = head.body; record < grid.size(); ++record) {
    if (rows.size() == kLeadingRows || wide_rows.size() == kLeadingRows) break;
    if (!has_date(grid, record)) continue;
    (grid.width(record) > head.headings.size() ? wide_rows : rows).push_back(record);
  }
  return rows.empty() ? wide_rows : rows;
}

std::vector<std::size_t> sample_rows(const Grid& grid, const TableHead& head) {
  std::vector<std::size_t> rows = leading_rows(grid, head);
  if (rows.size() < kLeadingRows) return rows;
  const std::size_t rest = rows.back() + 1;
  for (std::size_t column = 0; column < head.headings.size(); ++column) {
    const auto is_used = [&](std::size_t row) { return says_something(grid.cell(row, column)); };
    if (std::any_of(rows.begin(), rows.end(), is_used)) continue;
    std::size_t found = 0;
    for (std::size_t row = rest; row < grid.size() && found < kRowsForRareColumn; ++row) {
      if (!is_used(row)) continue;
      ++found;
      if (has_date(grid, row)) rows.push_back(row);
    }
  }
  std::sort(rows.begin(), rows.end());
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  return rows;
}

// Letters in runs of three or more, so that an id such as 7f3a9c scores little.
std::size_t letters_in_words(std::string_view cell) {
  std::size_t total = 0;
  std::size_t run = 0;
  for (const char next : cell) {
    run = text::is_letter(next) || !text::is_ascii(next) ? run + 1 : 0;
    total += run == 3 ? 3 : (run > 3 ? 1 : 0);
  }
  return total;
}

bool is_masked_card(std::string_view cell) {
  const bool has_mask = text::contains(cell, "****") || text::contains(cell, "XXXX");
  return has_mask && cell.size() >= 15 && text::is_digit(cell.back()) &&
         cell.find_first_not_of("0123456789*X -") == std::string_view::npos;
}

void count_cell(std::string_view cell, std::size_t times, ColumnProfile& profile) {
  const auto count_if = [&](bool is_so, std::size_t& figure) { figure += is_so ? times : 0; };
  const std::optional<WrittenDate> date = scan_date(cell);
  count_if(date.has_value(), profile.dates);
  count_if(date && date->separator == 0, profile.digit_run_dates);
  const std::optional<WrittenAmount> amount = scan_amount(cell);
  if (amount && (amount->with(DecimalMark::kPoint) || amount->with(DecimalMark::kComma))) {
    const bool is_bare = cell.find_first_not_of("0123456789") == std::string_view::npos;
    profile.numbers += times;
    count_if(!is_bare, profile.amounts);
    count_if(is_bare && ((cell.size() > 1 && cell.front() == '0') || cell.size() > 7),
             profile.serials);
    return;
  }
  constexpr std::size_t kLongestCurrencyBytes = 32;
  count_if(
      cell.size() <= kLongestCurrencyBytes && (currency_of_unit(cell) || is_unsupported_unit(cell)),
      profile.currencies);
  count_if(looks_like_iban(cell), profile.ibans);
  count_if(is_masked_card(cell), profile.masked);
  const Terms terms = terms_of(cell);
  count_if(terms.has(Term::kOut), profile.outs);
  count_if(terms.has(Term::kIn), profile.ins);
  count_if(terms.has_any({Term::kBooked, Term::kPending, Term::kCancelled}), profile.statuses);
  count_if(terms.has_any({Term::kPending, Term::kCancelled}), profile.unbooked);
  if (!date) profile.letters += times * letters_in_words(cell);
}

void read_values(const Grid& grid, std::span<const std::size_t> rows, std::size_t column,
                 ColumnProfile& profile) {
  std::vector<std::string_view> cells;
  for (const std::size_t row : rows) {
    if (grid.type(row, column) == CellType::kText) cells.push_back(grid.cell(row, column));
  }
  const std::vector<DecimalMark> marks = fitting_decimal_marks(cells);
  // Where all that there is reads both ways, as 1.200 does, it is more often a thousand.
  const auto has_point = [](std::string_view cell) { return text::contains(cell, "."); };
  const bool by_comma = marks.size() == 2 ? std::any_of(cells.begin(), cells.end(), has_point)
                                          : marks == std::vector{DecimalMark::kComma};
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto value =
        grid.amount(rows[index], column, by_comma ? DecimalMark::kComma : DecimalMark::kPoint);
    profile.values[index] = value;
    if (value && !value->is_zero())
      ++(value->is_negative() ? profile.negatives : profile.positives);
  }
}

ColumnProfile profile_column(const Grid& grid, std::span<const std::size_t> rows,
                             std::size_t column) {
  std::unordered_map<std::string_view, std::size_t> counts;
  for (const std::size_t row : rows) {
    if (const std::string_view cell = grid.cell(row, column); !cell.empty()) ++counts[cell];
  }
  ColumnProfile profile;
  for (const auto& [cell, times] : counts) {
    // A lone minus is a direction in a column of pluses and minuses, and elsewhere a blank.
    if (is_blank_amount(cell) && !(cell == "-" && counts.contains("+"))) continue;
    profile.filled += times;
    ++profile.distinct;
    count_cell(cell, times, profile);
  }
  profile.values.resize(rows.size());
  if (profile.numbers > 0) read_values(grid, rows, column, profile);
  return profile;
}

}  // namespace

bool is_blank_amount(std::string_view cell) {
  if (cell.size() > 4) return false;
  return cell.find_first_not_of("-$ ") == std::string_view::npos || cell == "–" || cell == "—" ||
         cell == "£" || cell == "€" || cell == "NA" || text::equal_ignoring_case(cell, "n/a") ||
         text::equal_ignoring_case(cell, "null");
}

bool looks_like_iban(std::string_view cell) {
  const auto is_part = [](char c) { return text::is_upper(c) || text::is_digit(c) || c == ' '; };
  return cell.size() >= 15 && cell.size() <= 42 && text::is_upper(cell[0]) &&
         text::is_upper(cell[1]) && text::is_digit(cell[2]) && text::is_digit(cell[3]) &&
         std::all_of(cell.begin(), cell.end(), is_part) &&
         std::count_if(cell.begin(), cell.end(), text::is_digit) >= 10;
}

Profile profile_columns(const Grid& grid, const TableHead& head) {
  Profile profile{sample_rows(grid, head), {}};

  for (std::size_t column = 0; column < head.headings.size(); ++column) {
    profile.columns.push_back(profile_column(grid, profile.rows, column));
  }
  return profile;
}

}  // namespace ledgerveil::importers::grid
