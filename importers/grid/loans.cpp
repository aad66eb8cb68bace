#include "importers/grid/loans.hpp"

#include <algorithm>

#include "importers/format_words.hpp"

namespace ledgerveil::importers::grid {

bool has_loan_headings(const TableHead& head) {
  const auto has_one_of = [&](const WordList& starts) {
    return std::ranges::any_of(head.headings, [&](const Heading& heading) {
      return std::ranges::any_of(starts.all(),
                                 [&](auto start) { return heading.key.starts_with(start); });
    });
  };
  static const WordList principal("loan-principal-heading");
  static const WordList interest("loan-interest-heading");
  return has_one_of(principal) && has_one_of(interest);
}

void settle_loan(std::span<const Entry> entries, Statement& statement) {
  const bool is_reversed =
      statement.opening
          ? statement.opening->amount + statement.closing.value_or(Balance()).amount > Decimal()
          : std::ranges::none_of(statement.rows,
                                 [](const Row& row) { return row.amount > Decimal(); });
  if (is_reversed) {
    for (Booking& row : statement.rows.bookings()) row.amount = -row.amount;
    for (Part& part : statement.parts) part.amount = -part.amount;
    if (statement.opening) statement.opening->amount = -statement.opening->amount;
  }
  const bool is_newest_first = entries.front().date > entries.back().date;
  const Entry& newest = is_newest_first ? entries.front() : entries.back();
  if (!statement.closing && newest.has_balance) statement.closing = {newest.date, newest.balance};
  if (statement.closing) statement.closing->amount = -statement.closing->amount.abs();
}

}  // namespace ledgerveil::importers::grid
