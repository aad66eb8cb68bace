// The records with no date in the date column: summaries, pending rows, continuations and footers.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "importers/grid/body_reader.hpp"
#include "importers/grid/profile.hpp"
#include "importers/grid/vocabulary.hpp"

namespace ledgerveil::importers::grid {
namespace {

// A row without its posting date is still on its way if it is this recent, and else long booked.
constexpr int kLongestPendingDays = 14;

// Starts as a date does, real or not: 31/02/2026.
bool is_shaped_like_date(std::string_view cell) {
  const std::string_view start = cell.substr(0, 10);
  const auto separators = std::count_if(start.begin(), start.end(),
                                        [](char c) { return c == '/' || c == '-' || c == '.'; });
  return !cell.empty() && text::is_digit(cell.front()) && separators >= 2;
}

}  // namespace

void BodyReader::read_undated(const AmountCells& movement) {
  const Terms label = kinds_.summary_labels(record_);
  const std::string_view date_cell = cell(columns_.date);
  if (label.has_any({Term::kOpening, Term::kClosing, Term::kBalanceLine})) {
    return add_balance(label,
                       cell(columns_.balance).empty() ? movement.cell : cell(columns_.balance),
                       kinds_.any_date(record_));
  }
  if (date_cell.empty() || is_blank_amount(date_cell)) {
    for (const Column column : columns_.other_dates) {
      const std::optional<Date> date = date_in(record_, column);
      if (!date) continue;
      const bool is_recent = !latest_ || *latest_ - *date <= kLongestPendingDays;
      const bool awaits_posting =
          table_.head.headings[columns_.date].terms.has_any({Term::kPostingDate, Term::kDate});
      if (is_recent && awaits_posting && !kinds_.says_booked(record_))
        return report_.leave_out(kPendingRow);
      return read_dated(*date, movement);
    }
    if (const std::optional<Date> date = date_carried_down(movement))
      return read_dated(*date, movement);
  }
  const bool is_below = record_ > last_row_ && !body_.entries.empty();
  const bool is_apart = is_below && record_ > last_row_ + 1 && record_ > next_after_entry();
  const bool is_footer =
      is_apart || (is_below && (kinds_.description(record_).empty() || is_total(*movement.amount)));
  if (!is_shaped_like_date(date_cell) &&
      (is_subtotal(*movement.amount) || label.has(Term::kTotal) || is_footer ||
       kinds_.starts_with_total(record_)))
    return report_.leave_out("total line");
  bad_date();
}

// It is the sum of the rows since the last one, and has a word for a total somewhere in it.
bool BodyReader::is_subtotal(Decimal amount) {
  if (terms_within(kinds_.description(record_), {Term::kTotal}).empty()) return false;
  Decimal sum;
  for (; run_start_ < body_.entries.size(); ++run_start_) sum += body_.entries[run_start_].amount;
  return sum == amount;
}

// Some banks write the date only on a day's first row. The balance must bear that out.
std::optional<Date> BodyReader::date_carried_down(const AmountCells& movement) const {
  if (body_.entries.empty() || record_ != next_after_entry() || kinds_.description(record_).empty())
    return {};
  const Entry& above = body_.entries.back();
  const std::optional<Decimal> balance = balance_in(record_);
  if (!balance || !above.has_balance) return std::nullopt;
  const Decimal change = (*balance - above.balance).abs();
  const bool chains = change == movement.amount->abs() || change == above.amount.abs();
  return chains ? std::optional(above.date) : std::nullopt;
}

void BodyReader::read_text_line() {
  if (kinds_.repeats_header(record_) || is_header(grid_, record_)) {
    body_.later_headers.push_back(record_);
    // A header after a pending table's rows starts the next table.
    std::size_t above = record_ - 1;
    if (above > 0 && grid_.width(above) == 0) --above;
    in_pending_section_ = is_pending_title(grid_, above);
    return;
  }
  if (is_shaped_like_date(cell(columns_.date)) &&
      (record_ < last_row_ || record_ == next_after_entry()))
    return bad_date();
  const Terms label = kinds_.summary_labels(record_);
  if (label.has_any({Term::kOpening, Term::kClosing, Term::kBalanceLine})) {
    const std::string_view amount = kinds_.only_amount(record_);
    if (!amount.empty()) return add_balance(label, amount, kinds_.any_date(record_));
  }
  const bool is_among_rows = !body_.entries.empty() && record_ <= last_row_ + 1;
  if (cell(columns_.date).empty() && !columns_.other_dates.empty() &&
      date_in(record_, columns_.other_dates.front())) {
    return report_.leave_out(kPendingRow);
  }
  const bool may_continue = columns_.date == 0 && cell(0).empty();
  if ((is_among_rows || record_ == table_.head.body) && label.empty() && !may_continue &&
      kinds_.hides_row(record_)) {
    return bad_row("the cells are not in the columns of the other rows");
  }
  const bool follows_entry = !body_.entries.empty() && record_ == next_after_entry();
  if (follows_entry && cell(columns_.date).empty() && label.empty() &&
      !is_pending_title(grid_, record_)) {
    if (body_.entries.back().continuations < UINT8_MAX) ++body_.entries.back().continuations;
    return;
  }

  in_pending_section_ = is_pending_title(grid_, record_);
  if (record_ > last_row_) return;
  Preamble preamble = read_preamble(grid_, record_, record_ + 1);
  if (!preamble.account_number.empty())
    body_.account_changes.push_back({record_, std::move(preamble.account_number)});
}

bool BodyReader::starts_another_table() const {
  const std::size_t next = record_ + 1;
  if (next == grid_.size() || kinds_.repeats_header(record_)) return false;
  const bool ends_repeated_header = record_ > 0 && kinds_.repeats_header(record_ - 1) &&
                                    table_.head.body > *table_.head.header + 1;
  return !ends_repeated_header && is_header(grid_, record_) && looks_like_row(grid_, next);
}

std::size_t BodyReader::next_after_entry() const {
  return body_.entries.empty()
             ? table_.head.body
             : body_.entries.back().record + body_.entries.back().continuations + 1;
}

void BodyReader::bad_date() {
  const bool fits_another = scan_date(cell(columns_.date)).has_value();
  bad_row(fmt::format(
      "column {} holds no date{}", columns_.date + 1,
      fits_another ? fmt::format(" in the order {}", describe(notation_.date_order)) : ""));
}

}  // namespace ledgerveil::importers::grid
