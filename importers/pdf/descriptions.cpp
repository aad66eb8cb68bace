#include "importers/pdf/descriptions.hpp"

#include <algorithm>
#include <utility>

namespace ledgerveil::importers::pdf {
namespace {

void carry_on(Entry& row, const Cells& cells) {
  cells.mark_taken(true);
  if (!cells.description.empty()) row.description.push_back(cells.description);
  add_words(row.type, cells.type);
  add_words(row.reference, cells.reference);
}

}  // namespace

void Descriptions::add(std::size_t line, Cells cells) {
  constexpr std::size_t kMostRowLines = 40;
  if (waiting_.size() == kMostRowLines || (cells.date && dated() != nullptr)) settle();
  waiting_.push_back({line, std::move(cells)});
}

void Descriptions::drop_page(int page) {
  std::erase_if(waiting_, [&](const Waiting& one) { return lines_[one.line].page == page; });
}

void Descriptions::settle() {
  Entry* row = tables_.entries.empty() ? nullptr : &tables_.entries.back();
  std::size_t above = row != nullptr ? row->line : 0;
  for (const auto& [line, cells] : waiting_) {
    if (cells.date) tables_.dates_without_rows.push_back(line);
    // One line between may be a box's, beside the table.
    if (row != nullptr && row->amount && line <= above + 2 &&
        is_within(kNextLine, lines_[above], lines_[line])) {
      carry_on(*row, cells);
      above = line;
    }
  }
  waiting_.clear();
}

void Descriptions::describe(Entry& row, const Cells& cells) {
  std::size_t first = 0;
  if (const Waiting* start = dated()) {
    ends_on_amount_ |= start->cells.description_span.has_value();
    first = start - waiting_.data();
  } else if (!ends_on_amount_ || row.is_dated) {
    first = first_after_widest_gap(row.line);
  }
  for (const Waiting& one : std::span(waiting_).subspan(first)) carry_on(row, one.cells);
  carry_on(row, cells);
  waiting_.resize(first);
  settle();
}

const Descriptions::Waiting* Descriptions::dated() const {
  const auto found = std::find_if(waiting_.begin(), waiting_.end(),
                                  [](const Waiting& one) { return one.cells.date.has_value(); });
  return found == waiting_.end() ? nullptr : &*found;
}

// Rows lie further apart than the lines of one row.
std::size_t Descriptions::first_after_widest_gap(std::size_t row_line) const {
  const Line& row = lines_[row_line];
  if (waiting_.empty() || !is_within(1.7, lines_[last().line], row)) return waiting_.size();
  // Text that is centred on its row lies only half a line from the amount.
  const double spacing = std::max(row.middle - lines_[last().line].middle, 1.1 * row.height);
  for (std::size_t at = waiting_.size(); at-- > 0 && waiting_[at].line > 0;) {
    const Line& line = lines_[waiting_[at].line];
    const Line& above = lines_[waiting_[at].line - 1];
    if (above.page != row.page || line.middle - above.middle > 1.2 * spacing) return at;
  }
  return waiting_.size();
}

}  // namespace ledgerveil::importers::pdf
