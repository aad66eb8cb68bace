#include "importers/pdf/roles.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "importers/grid/heading.hpp"

namespace ledgerveil::importers::pdf {
namespace {

using grid::Term;

// The first that a heading has is its meaning, and its place here is its rank.
constexpr auto kRoles = std::to_array<std::pair<Term, Role>>({
    {Term::kPostingDate, Role::kDate},
    {Term::kDate, Role::kDate},
    {Term::kTransactionDate, Role::kDate},
    {Term::kPurchaseDate, Role::kDate},
    {Term::kValueDate, Role::kValueDate},
    {Term::kForeign, Role::kOther},
    {Term::kNetAmount, Role::kAmount},
    {Term::kBookedAmount, Role::kAmount},
    {Term::kAmount, Role::kAmount},
    {Term::kGrossAmount, Role::kAmount},
    {Term::kDebit, Role::kDebit},
    {Term::kCredit, Role::kCredit},
    {Term::kFee, Role::kFee},
    {Term::kBalance, Role::kBalance},
    {Term::kAvailableBalance, Role::kBalance},
    {Term::kDescription, Role::kText},
    {Term::kDetails, Role::kText},
    {Term::kPayee, Role::kText},
    {Term::kName, Role::kText},
    {Term::kMemo, Role::kText},
    {Term::kDirection, Role::kDirection},
    {Term::kType, Role::kType},
    {Term::kStatus, Role::kStatus},
});

// For headings that only printed statements have, and those that are made of known words.
grid::Terms terms_by_senses(const Label& label) {
  if (label.has_any({Sense::kStatement, Sense::kContinued, Sense::kTotal, Sense::kAccount}))
    return {};
  if (label.has(Sense::kDate) && label.has(Sense::kBank)) return {};
  if (label.has(Sense::kPostingDate)) return {Term::kPostingDate};
  if (label.has(Sense::kValueDate)) return {Term::kValueDate};
  if (label.has(Sense::kDate)) return {Term::kDate};
  if (label.has(Sense::kDescription)) return {Term::kDescription};
  if (label.has(Sense::kNotBalance)) return {};
  if (label.has(Sense::kBalance) && !label.has(Sense::kEarlier)) return {Term::kBalance};
  if (label.has(Sense::kIn)) return {label.has(Sense::kOut) ? Term::kAmount : Term::kCredit};
  if (label.has(Sense::kOut)) return {Term::kDebit};
  return label.has(Sense::kAmount) ? grid::Terms{Term::kAmount} : grid::Terms{};
}

void find_panels(Header& header) {
  std::vector<Column>& columns = header.columns;
  const auto repeats = [&](const Column& column) {
    return std::count_if(columns.begin(), columns.end(),
                         [&](const Column& other) { return other.text == column.text; }) > 1;
  };
  const auto money = std::find_if(columns.begin(), columns.end(), std::mem_fn(&Column::is_money));
  if (money == columns.end() || !repeats(*money) || !repeats(columns.front())) return;
  int panel = -1;
  for (Column& column : columns) column.panel = panel += column.text == columns[0].text ? 1 : 0;
}

// Leaves the one column of `role` that is to be read. A foreign amount stands before the booked
// one.
void keep_best(Role role, Header& header) {
  const Column* best = nullptr;
  for (const Column& column : header.columns) {
    const bool is_better = best == nullptr || column.rank <= best->rank;
    if (column.role == role && column.panel == 0 && is_better) best = &column;
  }
  for (Column& column : header.columns) {
    if (column.role == role && column.panel == 0 && &column != best) column.role = Role::kOther;
  }
}

}  // namespace

Meaning meaning_of(std::string_view text) {
  const grid::Heading heading = grid::read_heading(text);
  const Label label = read_label(text);
  if (label.has_any({Sense::kDue, Sense::kStatementDate, Sense::kOtherDate})) return {};
  grid::Terms terms = heading.terms;
  bool is_exact = !terms.empty() && !heading.is_loose;
  const auto first_role = [&] {
    return std::find_if(kRoles.begin(), kRoles.end(),
                        [&](const auto& role) { return terms.has(role.first); });
  };
  if (const grid::Terms own = terms_by_senses(label);
      !is_exact && !own.empty() &&
      (label.is_whole() || (first_role() == kRoles.end() && !terms.has(Term::kIgnored)))) {
    terms = own;
    is_exact = label.is_whole();
  }
  const int words = static_cast<int>(std::count(text.begin(), text.end(), ' ')) + 1;
  Meaning meaning{.sureness = is_exact ? 2 * words : 1, .currency = heading.currency};
  if (label.is_whole() && label.has(Sense::kPayments) &&
      !label.has_any({Sense::kIn, Sense::kOut, Sense::kDate, Sense::kDescription})) {
    return {Role::kPayments, 0, 2 * words, heading.currency};
  }
  const auto found = first_role();
  if (found == kRoles.end()) return {.sureness = is_exact ? meaning.sureness : 0};
  meaning.role = found->second;
  meaning.may_be_amount = terms.has(Term::kAmount);
  meaning.rank = static_cast<int>(found - kRoles.begin()) + (is_exact ? 0 : 1);
  return meaning;
}

// One heading of a way, with none against it, is the title of a section.
void settle_roles(Header& header) {
  for (auto column = header.columns.rbegin(); column != header.columns.rend(); ++column) {
    if ((column->may_be_amount || column->role == Role::kFee) && !header.has_movements())
      column->role = Role::kAmount;
  }
  // "Date | Fees | Amount" is the header of a card's fees.
  for (Column& column : header.columns) {
    if (column.role == Role::kFee && !header.has(Role::kText)) column.role = Role::kDebit;
  }
  const bool has_credits = header.has(Role::kCredit);
  const int sides = (header.has(Role::kDebit) ? 1 : 0) + (has_credits ? 1 : 0) +
                    (header.has(Role::kPayments) ? 1 : 0);
  const bool has_amounts = header.has(Role::kAmount);
  for (Column& column : header.columns) {
    if (!column.is_movement()) continue;
    if (column.role == Role::kAmount) {
      if (sides > 1) column.role = Role::kOther;
    } else if (sides == 1) {
      header.title = read_label(column.text);
      column.role = has_amounts ? Role::kText : Role::kAmount;
    } else if (column.role == Role::kPayments) {
      column.role = has_credits ? Role::kDebit : Role::kCredit;
    }
  }
  // "Debit/Credit" heads the amounts, unless they have a heading of their own.
  for (Column& column : header.columns) {
    const bool is_second = has_amounts && column.role == Role::kAmount &&
                           grid::read_heading(column.text).terms.has(Term::kDirection) &&
                           std::ranges::count(header.columns, Role::kAmount, &Column::role) > 1;
    if (is_second) column.role = Role::kDirection;
  }
  find_panels(header);
  keep_best(Role::kAmount, header);
  keep_best(Role::kBalance, header);
}

}  // namespace ledgerveil::importers::pdf
