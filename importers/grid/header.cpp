#include "importers/grid/header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <string>

#include <utility>
#include "importers/grid/vocabulary.hpp"
#include "importers/notation/dates.hpp"

namespace ledgerveil::importers::grid {
namespace {

using enum Term;

bool has_any(std::span<const Heading> headings, Terms terms) {
  return std::ranges::any_of(headings,
                             [&](const Heading& one) { return one.terms.has_any(terms); });
}

bool names_date_and_money(std::span<const Heading> headings) {
  return has_any(headings, kDateTerms) && has_any(headings, kMovementTerms);
}

bool is_exact(const Heading& heading) { return !heading.terms.empty() && !heading.is_loose; }

// `is_group` is whether the upper cell also stands over a neighbour.
Heading combined(std::string_view upper, std::string_view lower, bool is_group) {
  if (upper.empty() || lower.empty() || upper == lower)
    return read_heading(upper.empty() ? lower : upper);
  Heading whole = read_heading(fmt::format("{} {}", upper, lower));
  if (is_exact(whole)) return whole;
  if (Heading turned = read_heading(fmt::format("{} {}", lower, upper)); is_exact(turned))
    return turned;
  const Heading above = read_heading(upper);
  const Heading below = read_heading(lower);
  const bool is_party = above.terms.has_any({kPayee, kPayer, kRecipient});
  if (!is_group && is_exact(above)) {
    whole.terms = above.terms;
  } else if (above.terms.has(kForeign) || !terms_within(upper, {kForeignWord}).empty()) {
    whole.terms = {kForeign};
  } else if (above.terms.has_any({kBalance, kAvailableBalance, kFee})) {
    whole.terms = below.terms.has_any({kAmount, kGrossAmount}) ? above.terms : Terms{kIgnored};
  } else if (is_party && below.terms.has_any({kAccount, kEitherAccount})) {
    whole.terms = {kOtherAccount};
  } else if (is_exact(below)) {
    whole.terms = is_party && below.terms.has(kName) ? above.terms : below.terms;
  } else {
    return whole;
  }
  whole.is_loose = false;
  whole.is_english = above.is_english && below.is_english;
  return whole;
}

Header two_rows(const Grid& grid, std::size_t upper) {
  const std::size_t lower = upper + 1;
  const auto continues_group = [&](std::size_t column) {
    const std::string_view cell = grid.cell(upper, column);
    return column > 0 && !grid.cell(lower, column).empty() &&
           !grid.cell(lower, column - 1).empty() &&
           (cell.empty() || cell == grid.cell(upper, column - 1));
  };
  Header header{upper, lower + 1};
  std::string_view title;
  for (std::size_t column = 0; column < std::max(grid.width(upper), grid.width(lower)); ++column) {
    if (!continues_group(column)) title = grid.cell(upper, column);
    const bool is_group = continues_group(column) || continues_group(column + 1);
    header.headings.push_back(combined(title, grid.cell(lower, column), is_group));
    const Terms role = read_heading(title).terms;
    const Terms other = read_heading(grid.cell(lower, column)).terms;
    header.stacks_rows |=
        !is_group && !role.has_any(other) && role.has_any(kMovementTerms) &&
        (other.has_any({kBalance, kFee}) || (other.has(kCredit) && role.has(kDebit)));
  }
  return header;
}

// Not a title, a label of a balance, or a note that there are no rows.
bool may_be_lower_row(const Grid& grid, std::size_t record) {
  if (record >= grid.size() || holds_values(grid, record)) return false;
  std::size_t known = 0;
  for (std::size_t column = 0; column < grid.width(record); ++column) {
    const std::string_view cell = grid.cell(record, column);
    if (terms_of(cell).has_any({kOpening, kPending})) return false;
    known += read_heading(cell).terms.empty() ? 0 : 1;
  }
  return grid.filled_cells(record) >= 2 && 2 * known >= grid.filled_cells(record);
}

// Official forms number their columns in a row under the header.
Header with_column_numbers(const Grid& grid, Header header) {
  std::size_t count = 0;
  for (std::size_t column = 0; header.end < grid.size() && column < grid.width(header.end);
       ++column) {
    const std::string_view cell = grid.cell(header.end, column);
    if (!cell.empty() && cell != std::to_string(++count)) return header;
  }
  header.end += count > 2 ? 1 : 0;
  return header;
}

// A heading comes twice, or is missing where the row above has one.
bool needs_row_above(const Grid& grid, std::size_t record) {
  if (record == 0 || holds_values(grid, record - 1)) return false;
  std::set<std::string_view> seen;
  for (std::size_t column = 0; column < grid.width(record); ++column) {
    const std::string_view cell = grid.cell(record, column);
    const bool is_lacking = cell.empty() ? grid.filled_cells(record - 1) > 1 &&
                                               is_exact(read_heading(grid.cell(record - 1, column)))
                                         : !seen.insert(cell).second;
    if (is_lacking) return grid.filled_cells(record - 1) > 1 || grid.cell(record - 1, 0).empty();
  }
  return false;
}

}  // namespace

bool holds_values(const Grid& grid, std::size_t record) {
  for (std::size_t column = 0; column < grid.width(record); ++column) {
    if (scan_date(grid.cell(record, column)) || grid.amount(record, column, DecimalMark::kPoint) ||
        grid.amount(record, column, DecimalMark::kComma)) {
      return true;
    }
  }
  return false;
}

std::vector<Heading> headings_in(const Grid& grid, std::size_t record) {
  std::vector<Heading> headings;
  headings.reserve(grid.width(record));
  for (std::size_t column = 0; column < grid.width(record); ++column)
    headings.push_back(read_heading(grid.cell(record, column)));
  return headings;
}

bool is_header(const Grid& grid, std::size_t record) {
  return grid.filled_cells(record) >= 2 && !holds_values(grid, record) &&
         names_date_and_money(headings_in(grid, record));
}

std::optional<Header> header_at(const Grid& grid, std::size_t record) {
  if (grid.filled_cells(record) < 2 || holds_values(grid, record)) return std::nullopt;
  Header header{record, record + 1, headings_in(grid, record)};
  const bool is_whole = names_date_and_money(header.headings);
  if (may_be_lower_row(grid, record + 1) && (is_whole || !is_header(grid, record + 1))) {
    if (Header both = two_rows(grid, record);
        (is_whole && both.stacks_rows) || names_date_and_money(both.headings))
      return with_column_numbers(grid, std::move(both));
  }
  if (!is_whole) return std::nullopt;
  if (needs_row_above(grid, record)) {
    Header both = two_rows(grid, record - 1);
    if (names_date_and_money(both.headings)) header.headings = std::move(both.headings);
  }
  return with_column_numbers(grid, std::move(header));
}

}  // namespace ledgerveil::importers::grid
