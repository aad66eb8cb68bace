#include "importers/grid/entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "importers/grid/body_reader.hpp"
#include "importers/grid/profile.hpp"
#include "importers/grid/ragged.hpp"
#include "importers/grid/vocabulary.hpp"

namespace ledgerveil::importers::grid {

Result<Body, Refusal> BodyReader::read() {
  std::size_t end = grid_.size();
  const bool is_cut = is_cut_short(table_);
  if (is_cut) --end;
  find_last_row(end);
  body_.entries.reserve(end - std::min(end, table_.head.body));
  for (record_ = table_.head.body; record_ < end && !report_.refusal(); ++record_) {
    if (grid_.width(record_) == 0) continue;
    const std::optional<Date> date = date_in(record_, columns_.date);
    if (!date && !in_pending_section_ && starts_another_table()) {
      return grid_.refusal_at(record_, "a second table starts here, with other columns",
                              "Download each account as a file of its own.");
    }
    read_record(date);
  }
  leave_out_rows_awaiting_a_balance();
  if (is_cut) report_.cut_short(end);
  if (report_.refusal()) return *report_.refusal();
  return std::move(body_);
}

// Some banks mark a pending row only by giving it no balance. It may post with another amount.
void BodyReader::leave_out_rows_awaiting_a_balance() {
  std::vector<Entry>& entries = body_.entries;
  const auto has_balance = [](const Entry& entry) { return entry.has_balance; };
  const auto first = std::find_if(entries.begin(), entries.end(), has_balance);
  if (first == entries.begin() || first == entries.end() ||
      !std::all_of(first, entries.end(), has_balance))
    return;
  // A bank that gives one balance a day leaves it off the other rows of that day.
  const auto is_older = [&](const Entry& entry) { return entry.date < first->date; };
  const bool is_one_day = entries.front().date == first->date;
  const auto same_day = [](const Entry& left, const Entry& right) {
    return left.date == right.date;
  };
  if (std::any_of(entries.begin(), first, is_older) || entries.back().date > first->date ||
      (is_one_day && std::adjacent_find(first, entries.end(), same_day) == entries.end()))
    return;
  report_.leave_out(kPendingRow, static_cast<std::size_t>(first - entries.begin()));
  entries.erase(entries.begin(), first);
}

std::string_view BodyReader::cell(Column column) const { return grid_.cell(record_, column); }

std::optional<Date> BodyReader::date_in(std::size_t record, Column column) {
  const std::string_view written = grid_.cell(record, column);
  if (written != last_date_cell_) last_date_ = parse_date(written, notation_.date_order);
  last_date_cell_ = written;
  return last_date_;
}

std::optional<Decimal> BodyReader::balance_in(std::size_t record) const {
  return grid_.amount(record, columns_.balance, notation_.decimal_mark);
}

void BodyReader::find_last_row(std::size_t end) {
  for (std::size_t record = table_.head.body; record < end; ++record) {
    const std::optional<Date> date = date_in(record, columns_.date);
    if (!date) continue;
    last_row_ = record;
    latest_ = std::max(latest_.value_or(*date), *date);
  }
}

AmountCells BodyReader::read_movement() const {
  AmountCells movement;
  for (const auto& [column, is_subtracted] : columns_.amounts) {
    if (is_blank_amount(cell(column))) continue;
    const std::optional<WrittenAmount> written = grid_.written_amount(record_, column);
    const auto value = written ? written->with(notation_.decimal_mark) : std::nullopt;
    if (!value) return {.bad_column = column};
    movement = {movement.amount.value_or(Decimal()) + (is_subtracted ? -*value : *value),
                written->sign, cell(column), movement.filled + (value->is_zero() ? 0 : 1)};
  }
  return movement;
}

void BodyReader::read_record(std::optional<Date> date) {
  const AmountCells movement = read_movement();
  const bool has_amount = movement.amount || movement.bad_column != kNoColumn;
  if (in_pending_section_ && !kinds_.says_booked(record_) && looks_like_row(grid_, record_)) {
    return report_.leave_out(kPendingRow);
  }
  if (const auto noun = kinds_.unbooked_noun(record_); noun && (date || has_amount)) {
    return report_.leave_out(*noun);
  }
  if (date) return read_dated(*date, movement);
  if (movement.amount) return read_undated(movement);
  read_text_line();
}

void BodyReader::read_dated(Date date, const AmountCells& movement) {
  const std::optional<Decimal> balance = balance_in(record_);
  const Terms label = kinds_.balance_label(record_);
  const Decimal moved = movement.amount.value_or(Decimal());
  // A payment may be called "Balance". Then it has an amount, and a balance that is another, or
  // else it stands among the other rows.
  const bool may_be_payment = balance ? balance->abs() != moved.abs()
                                      : label.has(Term::kBalance) && label.has(Term::kEnglish) &&
                                            !label.has(Term::kClosing) && !body_.entries.empty() &&
                                            record_ != last_row_;
  if (!label.empty() && (moved.is_zero() || !may_be_payment)) {
    return add_balance(label, balance ? cell(columns_.balance) : movement.cell,
                       cell(columns_.date));
  }
  if (record_ == last_row_ && is_bare_summary(table_, record_))
    return report_.leave_out("balance line");
  if (const auto fault = misalignment(table_, record_)) return bad_row(std::string(*fault));
  if (movement.bad_column != kNoColumn) {
    return bad_row(fmt::format("the amount in column {} is not a number with a decimal {}",
                               movement.bad_column + 1, name_of(notation_.decimal_mark)));
  }
  if (!movement.amount && is_blank_amount(cell(columns_.fee.column)))
    return read_row_without_amount(balance);
  if (record_ == last_row_ && is_total(moved) &&
      (movement.filled > 1 || kinds_.summary_labels(record_).has(Term::kTotal))) {
    return report_.leave_out("total line");
  }
  if (may_be_unlabelled_balance(moved, balance)) {
    return report_.bad_row(
        record_, "the row may be a balance or a total, in a language that has no word list",
        fmt::format("If it is a transaction, run again with --columns date={}", columns_.date + 1));
  }
  if (std::optional<std::string> fault = currencies_.fault_in(record_)) return bad_row(*fault);
  body_.entries.push_back({static_cast<std::uint32_t>(record_), date, moved,
                           balance.value_or(Decimal()), balance.has_value(), movement.sign});
}

// A notice of a new interest rate, say, unless the balance moves or the amount should be there.
void BodyReader::read_row_without_amount(std::optional<Decimal> balance) {
  const std::size_t next = record_ + 1;
  const bool is_as_above = !body_.entries.empty() && body_.entries.back().has_balance &&
                           body_.entries.back().balance == balance;
  const bool is_as_below = next <= last_row_ && balance_in(next) == balance;
  if (balance && (is_as_above || is_as_below)) return report_.leave_out("notice");
  if (balance && kinds_.mentions_balance(record_)) return report_.leave_out("balance line");
  const bool has_both_sides =
      columns_.form == AmountForm::kDebitAndCredit && columns_.amounts.size() == 2 &&
      grid_.width(record_) > std::max(columns_.amounts[0].column, columns_.amounts[1].column);
  if (!balance && has_both_sides) return report_.leave_out_notice(record_);
  if (!kinds_.summary_labels(record_).empty()) return report_.leave_out("total line");
  bad_row("the row has a date and no amount");
}

// At either end of the table, an amount that is its own balance or the sum of all the others.
bool BodyReader::may_be_unlabelled_balance(Decimal amount, std::optional<Decimal> balance) {
  const bool is_last = record_ == last_row_;
  if (!table_.head.header || !table_.head.headings[columns_.date].terms.empty() ||
      is_last == body_.entries.empty())
    return false;
  return !amount.is_zero() &&
         (balance ? balance->abs() == amount.abs() : is_last && is_total(amount));
}

bool BodyReader::is_total(Decimal amount) {
  for (; summed_ < body_.entries.size(); ++summed_) {
    sum_ += static_cast<std::uint64_t>(body_.entries[summed_].amount.millionths());
  }
  return summed_ > 1 && sum_ == static_cast<std::uint64_t>(amount.millionths());
}

void BodyReader::add_balance(Terms label, std::string_view amount, std::string_view date) {
  if (label.has(Term::kTotal)) return report_.leave_out("total line");
  report_.leave_out("balance line");
  // Beside a flag, or in a column of debits, the cell does not give the balance's sign.
  const bool is_signed = amount == cell(columns_.balance) ||
                         (!terms_of(cell(columns_.direction)).has(Term::kOut) &&
                          (columns_.form == AmountForm::kSingle || read_movement().cell.empty()));
  if (is_signed) body_.balances.push_back({StatedBalance::kind_of(label), amount, date});
}

void BodyReader::bad_row(std::string cause) { report_.bad_row(record_, std::move(cause)); }

Result<Body, Refusal> read_body(const Table& table, Notation notation, RowReport& report) {
  return BodyReader(table, notation, report).read();
}

}  // namespace ledgerveil::importers::grid
