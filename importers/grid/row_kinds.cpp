#include "importers/grid/row_kinds.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "importers/grid/preamble.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/notation/dates.hpp"
#include "importers/notation/numbers.hpp"

namespace ledgerveil::importers::grid {
namespace {

using enum Term;

constexpr std::size_t kMostPendingRows = 100;

// "PENDING - ", before the description proper.
bool is_marked_pending(std::string_view description) {
  const std::size_t end = std::min(description.find(':'), description.find("- "));
  return end != std::string_view::npos && terms_of(description.substr(0, end)).has(kPendingType);
}

}  // namespace

std::optional<std::string_view> RowKinds::unbooked_noun(std::size_t record) {
  const Terms status = status_of(record);
  if (status.has(kCancelled)) return kCancelledRow;
  const std::string_view date = table_.grid.cell(record, table_.columns.date);
  const bool has_word_for_date = !date.empty() && text::is_letter(date.front()) && !scan_date(date);
  if (status.has(kPending) || (has_word_for_date && terms_of_label(date).has(kPending)) ||
      terms_of(table_.grid.cell(record, table_.columns.pending_flag)).has(kYes) ||
      text_says_pending(record)) {
    return kPendingRow;
  }
  return std::nullopt;
}

bool RowKinds::says_booked(std::size_t record) { return status_of(record).has(kBooked); }

Terms RowKinds::balance_label(std::size_t record) const {
  const std::string_view text = description(record);
  Terms terms;
  if (text.empty()) {
    terms = summary_labels(record);
  } else if (may_label_balance(text)) {
    terms = terms_of_label(text);
  }
  // "Total" alone is no label on a dated row: it is also a chain of filling stations.
  return terms.has_any({kOpening, kClosing, kBalanceLine}) ? terms : Terms();
}

Terms RowKinds::summary_labels(std::size_t record) const {
  Terms terms;
  for (Column column = 0; column < table_.grid.width(record); ++column) {
    const std::string_view cell = table_.grid.cell(record, column);
    if (cell.size() > 2 && !text::is_digit(cell.front())) terms.add(terms_of_label(cell));
  }
  terms.keep({kOpening, kClosing, kBalanceLine, kTotal});
  return terms;
}

std::string_view RowKinds::description(std::size_t record) const {
  for (const Column column : names_) {
    if (const std::string_view cell = table_.grid.cell(record, column); !cell.empty()) return cell;
  }
  return {};
}

bool RowKinds::repeats_header(std::size_t record) const {
  if (!table_.head.header || table_.grid.filled_cells(record) < 2) return false;
  for (Column column = 0; column < table_.head.headings.size(); ++column) {
    const std::string_view cell = table_.grid.cell(record, column);
    const std::string_view first = table_.grid.cell(*table_.head.header, column);
    if (cell != first && read_heading(cell).key != read_heading(first).key) return false;
  }
  return true;
}

// Only near either end of the file, where the newest rows are.
bool RowKinds::text_says_pending(std::size_t record) const {
  if (record - table_.head.body > kMostPendingRows &&
      table_.grid.size() - record > kMostPendingRows)
    return false;
  const std::string_view type = table_.grid.cell(record, table_.columns.type);
  const std::string_view text = description(record);
  return is_marked_pending(text) || terms_of(type).has(kPendingType) ||
         !terms_within(text, {kPendingPhrase}).empty();
}

bool RowKinds::mentions_balance(std::size_t record) const {
  const std::string_view text = description(record);
  return text.empty() || !terms_within(text, {kBalance, kOpening, kClosing}).empty();
}

bool RowKinds::starts_with_total(std::size_t record) const {
  const std::string_view cell = table_.grid.cell(record, table_.columns.date);
  return terms_of(cell.substr(0, cell.find(' '))).has(kTotal);
}

std::string_view RowKinds::any_date(std::size_t record) const {
  for (Column column = 0; column < table_.grid.width(record); ++column) {
    const std::vector<std::string_view> dates = dates_within(table_.grid.cell(record, column));
    if (!dates.empty()) return dates.front();
  }
  return {};
}

std::string_view RowKinds::only_amount(std::size_t record) const {
  std::string_view found;
  for (Column column = 0; column < table_.grid.width(record); ++column) {
    const std::string_view cell = table_.grid.cell(record, column);
    if (!scan_amount(cell) || scan_date(cell)) continue;
    if (!found.empty()) return {};
    found = cell;
  }
  return found;
}

bool RowKinds::hides_row(std::size_t record) const {
  const Grid& grid = table_.grid;
  if (grid.width(record) >= table_.head.width && looks_like_row(grid, record)) return true;
  const std::string_view cell = grid.cell(record, 0);
  for (const char delimiter : {',', ';', '\t', '|'}) {
    const std::vector<std::string_view> parts = text::split(cell, delimiter);
    const auto is_date = [](std::string_view part) { return scan_date(part).has_value(); };
    if (parts.size() >= 3 && std::any_of(parts.begin(), parts.end(), is_date)) return true;
  }
  return false;
}

Terms RowKinds::status_of(std::size_t record) {
  const std::string_view status = table_.grid.cell(record, table_.columns.status);
  if (status != last_status_) {
    last_status_ = status;
    last_status_terms_ = terms_of(status);
    if (last_status_terms_.has(kNo) &&
        table_.head.headings[table_.columns.status].terms.has(kBookedFlag))
      last_status_terms_.add(kPending);
  }
  return last_status_terms_;
}

}  // namespace ledgerveil::importers::grid
