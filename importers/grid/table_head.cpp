#include "importers/grid/table_head.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "core/text.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/notation/dates.hpp"
#include "importers/notation/numbers.hpp"

namespace ledgerveil::importers::grid {
namespace {

// No bank's preamble is longer, and the search must not grow with the file.
constexpr std::size_t kSearchedRecords = 400;

std::optional<std::size_t> first_date_column(const Grid& grid, std::size_t record) {
  std::optional<std::size_t> digit_run;
  for (std::size_t column = 0; column < grid.width(record); ++column) {
    const std::optional<WrittenDate> date = scan_date(grid.cell(record, column));
    if (date && date->separator != 0) return column;
    if (date && !digit_run) digit_run = column;
  }
  return digit_run;
}

template <typename Measure>
std::size_t commonest(std::span<const std::size_t> records, Measure measure) {
  std::map<std::size_t, std::size_t> counts;
  std::size_t best = 0;
  std::size_t best_count = 0;
  for (const std::size_t record : records) {
    const std::size_t value = measure(record);
    if (++counts[value] < best_count) continue;
    best = value;
    best_count = counts[value];
  }
  return best;
}

// A header and the rows under it.
struct Section {
  Header header;
  std::size_t rows = 0;
  bool is_pending = false;
};

std::vector<Section> find_sections(const Grid& grid, std::span<const std::size_t> rows) {
  std::vector<Section> sections;
  bool under_pending_title = false;
  for (std::size_t record = 0; record < std::min(grid.size(), kSearchedRecords); ++record) {
    if (std::binary_search(rows.begin(), rows.end(), record)) {
      if (!sections.empty()) ++sections.back().rows;
    } else if (std::optional<Header> header = header_at(grid, record)) {
      record = header->end - 1;
      sections.push_back({*std::move(header), 0, under_pending_title});
    }
    if (grid.width(record) > 0) under_pending_title = is_pending_title(grid, record);
  }
  return sections;
}

// The first header that is not a summary's or a pending table's.
void choose_section(const Grid& grid, std::span<const Section> sections, TableHead& head) {
  for (std::size_t index = 0; index < sections.size(); ++index) {
    const Section& section = sections[index];
    head.header = section.header.record;
    head.body = section.header.end;
    head.headings = section.header.headings;
    head.stacks_rows = section.header.stacks_rows;
    if (index + 1 == sections.size()) return;
    const Section& next = sections[index + 1];
    const bool is_summary =
        section.rows == 1 && !next.is_pending && next.rows > 0 &&
        grid.filled_cells(section.header.record) != grid.filled_cells(next.header.record);
    if (section.is_pending) {
      head.pending_above += section.rows;
    } else if (section.rows > 0 && !is_summary) {
      return;
    }
  }
}

// Without a known header, the rows are the records that have their date where most do.
void find_rows_by_values(const Grid& grid, std::span<const std::size_t> rows, TableHead& head) {
  const std::size_t date_column =
      commonest(rows, [&](std::size_t row) { return first_date_column(grid, row).value_or(0); });
  head.body = *std::find_if(rows.begin(), rows.end(), [&](std::size_t row) {
    return first_date_column(grid, row) == date_column;
  });
  // A row that is damaged or pending belongs to the body too, or it would be lost in silence.
  const auto is_as_full = [&](std::size_t record) {
    const std::string_view date = grid.cell(record, date_column);
    const bool is_title = date.size() > 4 && !text::is_digit(date.front()) &&
                          !terms_of_label(date).has(Term::kPending);
    return !is_title && grid.width(record) == grid.width(head.body) &&
           grid.filled_cells(record) + 1 >= grid.filled_cells(head.body);
  };
  while (head.body > 0 && is_as_full(head.body - 1) && holds_values(grid, head.body - 1)) {
    --head.body;
  }
  std::size_t above = head.body;
  while (above > 0 && grid.filled_cells(above - 1) < 2) --above;
  if (above > 0 && !holds_values(grid, above - 1) &&
      grid.filled_cells(above - 1) + 1 >= grid.filled_cells(head.body)) {
    head.header = above - 1;
    head.body = above;
    head.headings = headings_in(grid, above - 1);
  }
}

}  // namespace

bool looks_like_row(const Grid& grid, std::size_t record) {
  const std::optional<std::size_t> date_column = first_date_column(grid, record);
  for (std::size_t column = 0; date_column && column < grid.width(record); ++column) {
    const std::string_view cell = grid.cell(record, column);
    if (column == date_column) continue;
    if (parse_amount(cell, DecimalMark::kPoint) || parse_amount(cell, DecimalMark::kComma)) {
      return true;
    }
  }
  return false;
}

bool is_pending_title(const Grid& grid, std::size_t record) {
  return terms_of(grid.only_cell(record)).has_any({Term::kPendingTitle, Term::kPending});
}

std::optional<TableHead> find_head(const Grid& grid) {
  std::vector<std::size_t> rows;
  for (std::size_t record = 0; record < std::min(grid.size(), kSearchedRecords); ++record) {
    if (looks_like_row(grid, record)) rows.push_back(record);
  }
  TableHead head;
  choose_section(grid, find_sections(grid, rows), head);
  // A header under all of the rows belongs to a footer.
  if (head.header && rows.size() > 2 && rows.back() < *head.header)
    head = {.pending_above = head.pending_above};
  if (!head.header && rows.empty()) return std::nullopt;
  if (!head.header) find_rows_by_values(grid, rows, head);

  std::erase_if(rows, [&](std::size_t row) { return row < head.body; });
  head.width = commonest(rows, [&](std::size_t row) { return grid.width(row); });
  const std::size_t named = head.headings.size();
  // Among a few rows, one with a stray delimiter can tie with the sound ones.
  const auto is_as_named = [&](std::size_t row) { return grid.width(row) == named; };
  if (head.width > named && std::any_of(rows.begin(), rows.end(), is_as_named)) head.width = named;
  head.headings.resize(std::max(head.width, named));
  return head;
}

}  // namespace ledgerveil::importers::grid
