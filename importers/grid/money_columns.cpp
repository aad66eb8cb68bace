// Chooses the amount, fee and balance columns: by heading, by a balance that chains, or by shape.
#include <algorithm>
#include <tuple>

#include "importers/grid/money_chooser.hpp"
#include "importers/grid/roles.hpp"

namespace ledgerveil::importers::grid {
namespace {

using enum Term;

constexpr std::string_view kByHeadings = "as the headings say";

bool is_numeric_or_empty(const ColumnProfile& values) {
  return values.filled == 0 || holds_numbers(values);
}

bool holds_currencies(const ColumnPool& pool, Column column) {
  return column < pool.size() && pool.values(column).is_mostly(pool.values(column).currencies);
}

}  // namespace

bool MoneyChooser::choose(Columns& columns) {
  balance_ = pool_.take_headed({kBalance, kAvailableBalance}, holds_numbers);
  Choice<Movement> choice = by_headings();
  if (!choice.answer()) {
    if (const std::optional<Movement> chained = by_chain(unnamed_movements(may_be_money))) {
      choice = Choice<Movement>({*chained}, kByBalance);
    } else if (!choice.is_open()) {
      choice = by_shape();
    }
  }
  std::optional<Settled<Movement>> found = choice.answer();
  if (!found) return false;
  Movement& movement = found->value;
  if (balance_ == kNoColumn) static_cast<void>(by_chain({movement}));
  if (!prefer_converted(movement)) return false;
  for (const AmountPart& part : movement.parts) pool_.take(part.column);
  columns.amounts_reason = movement == choice.candidates().front()
                               ? found->reason
                               : "as the one in the account's currency";
  columns.form = movement.form;
  columns.fee = choose_fee(movement);
  columns.amounts = std::move(movement.parts);
  columns.balance = pool_.take(balance_);
  return true;
}

// The movement that a balance bears out best. Sets the balance if it had no heading.
std::optional<Movement> MoneyChooser::by_chain(const std::vector<Movement>& movements) {
  std::vector<Column> balances = {balance_};
  if (balance_ == kNoColumn) balances = unnamed(holds_numbers);
  std::optional<Movement> best;
  std::size_t best_score = 0;
  for (const Movement& movement : movements) {
    for (const Column balance : balances) {
      const auto is_balance = [&](AmountPart part) { return part.column == balance; };
      if (std::any_of(movement.parts.begin(), movement.parts.end(), is_balance)) continue;
      const Chain chain = sums_.chain_of(movement, balance);
      const std::size_t score = 2 * chain.held + (chain.is_before ? 0 : 1);
      if (!chain.holds() || score <= best_score) continue;
      best = movement;
      best_score = score;
      balance_ = balance;
    }
  }
  return best;
}

// A side whose only cells are damaged is still that side, and its rows are bad rows.
std::vector<Column> MoneyChooser::sides_headed(Term side) const {
  std::vector<Column> found = pool_.headed({side}, is_numeric_or_empty);
  if (!found.empty()) return found;
  found = pool_.headed({side}, [](const ColumnProfile& values) {
    return values.dates == 0 && values.filled < values.values.size();
  });
  std::erase_if(found, [&](Column column) { return pool_.heading(column).is_loose; });
  return found;
}

// Either column may be written with or without a minus. The rarer sign in it is a reversal.
std::optional<Movement> MoneyChooser::debit_and_credit() {
  const std::vector<Column> debits = sides_headed(kDebit);
  const std::vector<Column> credits = sides_headed(kCredit);
  Movement usual{AmountForm::kDebitAndCredit, {}};
  std::size_t filled = 0;
  for (const auto* side : {&debits, &credits}) {
    if (side->empty()) continue;
    const auto is_used = [&](Column column) { return pool_.values(column).nonzero() > 0; };
    const auto used = std::find_if(side->begin(), side->end(), is_used);
    const Column column = used == side->end() ? side->front() : *used;
    usual.parts.push_back({column, sums_.is_mostly_negative(column) == (side == &credits)});
    filled += pool_.values(column).numbers;
  }
  if (filled == 0) return std::nullopt;
  if (usual.parts.size() == 1 || balance_ == kNoColumn) return usual;
  const Movement as_headed{usual.form, {{usual.parts[0].column, true}, {usual.parts[1].column}}};
  return sums_.chain_of(as_headed, balance_).held > sums_.chain_of(usual, balance_).held ? as_headed
                                                                                         : usual;
}

Choice<Movement> MoneyChooser::single_amount() {
  std::vector<Column> plainest;
  for (const Term term : {kNetAmount, kBookedAmount, kAmount, kGrossAmount}) {
    if (plainest.empty()) plainest = pool_.headed({term}, holds_numbers);
  }
  // A column to a currency, as at banks that hold both Canadian and US dollars.
  if (plainest.size() == 2 && sums_.take_turns(plainest[0], plainest[1]) &&
      pool_.heading(plainest[0]).currency) {
    return Choice<Movement>({{AmountForm::kSingle, {{plainest[0]}, {plainest[1]}}}}, kByHeadings);
  }
  std::vector<Movement> each;
  for (const Column column :
       pool_.headed({kNetAmount, kBookedAmount, kAmount, kGrossAmount}, holds_numbers)) {
    each.push_back({AmountForm::kSingle, {{column}}});
  }
  const auto merit = [&](Column column) {
    const Heading& heading = pool_.heading(column);
    return std::tuple(pool_.values(column).nonzero(), !heading.is_loose,
                      heading.currency.has_value());
  };
  Choice<Movement> choice(each, kByHeadings);
  if (choice.is_open()) choice.hear(kByBalance, by_chain(each));
  choice.hear({kByHeadings, [&](const Movement& one) {
                 return std::ranges::count(plainest, one.parts[0].column) > 0;
               }});
  choice.hear({"as the fullest of those so headed", [&](const Movement& one) {
                 return std::ranges::none_of(plainest, [&](Column other) {
                   return merit(other) > merit(one.parts[0].column);
                 });
               }});
  if (choice.is_open() && sums_.have_same_sizes(choice.candidates()[0], choice.candidates()[1]))
    choice.hear("as the first of two that agree", choice.candidates()[0]);
  return choice;
}

Choice<Movement> MoneyChooser::by_headings() {
  std::optional<Movement> pair = debit_and_credit();
  Choice<Movement> singles = single_amount();
  if (!pair) return singles;
  const std::optional<Settled<Movement>> single = singles.answer();
  if (!single) {
    if (pair->parts.size() == 1 && !pool_.heading(pair->parts[0].column).is_given)
      complete_pair(*pair);
    return Choice<Movement>({*pair}, kByHeadings);
  }
  Choice<Movement> choice({single->value, *pair});
  if (sums_.have_same_sizes(*pair, single->value)) choice.hear(kByHeadings, pair);
  if (choice.is_open()) choice.hear(kByBalance, by_chain(choice.candidates()));
  const bool is_vague = pool_.heading(single->value.parts[0].column).terms.has(kGrossAmount);
  choice.hear(kByHeadings, is_vague && pair->parts.size() == 2 ? *pair : single->value);
  return choice;
}

// Whether `other` is `amount` in the account's currency. `code` is the currency beside `amount`.
bool MoneyChooser::is_converted(Column amount, Column code, Column other) const {
  const Heading& heading = pool_.heading(other);
  if (other == amount || other == balance_ || !may_be_money(pool_.values(other)) ||
      heading.terms.has_any({kFee, kIgnored, kTrade, kDebit, kCredit}) ||
      (heading.terms.has(kForeign) && !heading.is_loose)) {
    return false;
  }
  const Column other_code = other + code - amount;
  const bool has_one_code =
      holds_currencies(pool_, other_code) && pool_.values(other_code).distinct == 1;
  if (has_one_code && pool_.heading(other_code).terms.has(kBookedCurrency) &&
      heading.terms.has_any(kMovementTerms)) {
    return true;
  }
  return (has_one_code || heading.currency) && pool_.values(code).distinct > 1 &&
         sums_.partly_agree(amount, other);
}

// A price in the shop's currency may have the plainer heading, but it is not what was booked.
// False if the booked amount lacks the signs that the price has.
bool MoneyChooser::prefer_converted(Movement& movement) {
  if (movement.form != AmountForm::kSingle || movement.parts.size() != 1) return true;
  const Column amount = movement.parts.front().column;
  const Heading& heading = pool_.heading(amount);
  if (heading.is_given || heading.currency || heading.terms.has_any({kBookedAmount, kNetAmount}))
    return true;
  const std::size_t held = sums_.chain_of(movement, balance_).held;
  for (const Column code : {amount + 1, amount - 1}) {
    if (!holds_currencies(pool_, code) || pool_.heading(code).terms.has(kBookedCurrency)) continue;
    for (Column other = 0; other < pool_.size(); ++other) {
      const Movement converted{AmountForm::kSingle, {{other}}};
      if (!is_converted(amount, code, other) || sums_.chain_of(converted, balance_).held < held)
        continue;
      pool_.take(amount);
      pool_.take(code);
      movement = converted;
      return pool_.values(other).negatives > 0 || pool_.values(amount).negatives == 0;
    }
  }
  return true;
}

// Only one side has a known heading. The other is the column that takes turns with it.
void MoneyChooser::complete_pair(Movement& pair) const {
  const Column known = pair.parts.front().column;
  const bool is_debit = pool_.heading(known).terms.has(kDebit);
  for (const Column other : unnamed(may_be_money)) {
    if (!sums_.take_turns(known, other)) continue;
    pair.parts.push_back({other, sums_.is_mostly_negative(other) == is_debit});
    return;
  }
  pair = {AmountForm::kSingle, {{known, pair.parts.front().is_subtracted}}};
  if (pool_.values(known).negatives == 0) pair.form = AmountForm::kDebitAndCredit;
  if (pair.form == AmountForm::kSingle) pair.parts.front().is_subtracted = false;
}

// A fee is part of the movement, unless the heading or the balance shows the amount to hold it.
AmountPart MoneyChooser::choose_fee(const Movement& movement) {
  const Column column = pool_.take_headed({kFee}, may_be_money);
  if (column == kNoColumn) return {};
  const AmountPart fee{column, !sums_.is_mostly_negative(column)};
  if (pool_.heading(column).is_given) return fee;
  Movement with_fee = movement;
  with_fee.parts.push_back(fee);
  const std::size_t held_with = sums_.chain_of(with_fee, balance_).held;
  const std::size_t held_without = sums_.chain_of(movement, balance_).held;
  if (held_with != held_without) return held_with > held_without ? fee : AmountPart();
  const bool is_net = pool_.heading(movement.parts.front().column).terms.has(kNetAmount);
  return is_net || pool_.mentions({kTrade}) || sums_.has_subtotal(movement, fee) ? AmountPart()
                                                                                 : fee;
}

bool choose_money_columns(ColumnPool& pool, std::optional<bool> newest_first, Columns& columns) {
  return MoneyChooser(pool, newest_first).choose(columns);
}

}  // namespace ledgerveil::importers::grid
