#include "tools/support/valuation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "core/limits.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

// An account with no stated period ends at its last row, and a quiet one may have none for a month.
constexpr int kQuietDays = 31;
constexpr int kOldValueDays = 366;

// Whether rows may be missing between the ends of two days.
bool may_lack_rows(const Account& account, Date one, Date other) {
  if (!account.covered || one == other) return false;
  const Period days{std::min(one, other) + 1, std::max(one, other)};
  return account.covered->from - days.from > kQuietDays ||
         days.to - account.covered->to > kQuietDays ||
         std::ranges::any_of(account.gaps, [days](Period gap) { return gap.overlaps(days); });
}

bool holds_cash(const Account& account) {
  return account.is_liquid() && account.type != AccountType::kCard;
}

}  // namespace

std::vector<std::string> Position::unknown() const {
  std::vector<std::string> names;
  for (const Line& line : lines) {
    if (!line.holding) names.push_back(line.account->name);
  }
  return names;
}

std::vector<std::string> Position::estimated() const {
  std::vector<std::string> names;
  for (const Line& line : lines) {
    if (line.holding && line.holding->is_estimate) names.push_back(line.account->name);
  }
  return names;
}

Valuation::Valuation(const Scope& scope, Date first_day) : scope_(&scope) {
  auto balance = scope.view().query(
      "SELECT account_id, balance_cents, balance_date, is_from_owner FROM balances ORDER BY 3");
  while (balance.step()) {
    stated_[balance.integer(0)].push_back(
        {money_at(balance, 1), date_at(balance, 2), balance.integer(3) != 0});
  }

  Date start = first_day;
  for (const Account& account : scope.accounts()) {
    const std::optional<Holding> earliest = of(account, first_day);
    if (earliest && account.transaction_count > 0) start = std::min(start, earliest->stated_on);
  }
  auto row = scope.view().query(
      "SELECT account_id, posted_date, amount_cents FROM transactions WHERE posted_date > ?1",
      start.iso());
  while (row.step()) running_[row.integer(0)][date_at(row, 1)] += money_at(row, 2);
  for (auto& [account, days] : running_) {
    Money sum;
    for (auto& [day, amount] : days) amount = sum += amount;
  }
}

Money Valuation::rows_until(const Account& account, Date day) const {
  const auto days = running_.find(account.id);
  if (days == running_.end()) return {};
  const auto after = days->second.upper_bound(day);
  return after == days->second.begin() ? Money() : std::prev(after)->second;
}

std::optional<Holding> Valuation::of(const Account& account, Date day) const {
  const auto found = stated_.find(account.id);
  if (found == stated_.end()) return std::nullopt;
  const std::vector<Holding>& stated = found->second;
  const auto later = std::ranges::upper_bound(stated, day, {}, &Holding::stated_on);
  const bool has_earlier = later != stated.begin();
  // An investment's worth moves with prices, and a trade's row does not change it.
  const bool follows_rows =
      account.transaction_count > 0 &&
      (account.type != AccountType::kInvestment || !stated.front().is_from_owner);
  if (!follows_rows) return has_earlier ? std::optional(*std::prev(later)) : std::nullopt;

  const bool takes_later =
      !has_earlier ||
      (later != stated.end() && may_lack_rows(account, std::prev(later)->stated_on, day) &&
       !may_lack_rows(account, day, later->stated_on));
  Holding holding = takes_later ? *later : *std::prev(later);
  holding.amount += rows_until(account, day) - rows_until(account, holding.stated_on);
  // One that starts from nothing or ends at nothing was opened or closed then.
  holding.is_estimate = !holding.amount.is_zero() && may_lack_rows(account, holding.stated_on, day);
  return holding;
}

Position Valuation::position_on(Date day) const {
  Position position;
  const auto add = [](std::optional<Money>& sum, Money more) {
    sum = sum.value_or(Money()) + more;
  };
  for (const Account& account : scope_->accounts()) {
    Position::Line& line = position.lines.emplace_back(Position::Line{&account, of(account, day)});
    if (!line.holding) continue;
    line.value = scope_->convert(line.holding->amount, account.currency, day);
    add(position.net_worth, line.value);
    add(position.debt, std::max(-line.value, Money()));
    if (holds_cash(account)) add(position.cash, line.value);
  }
  return position;
}

Date last_valued_day(const Scope& scope) {
  Date last = data_span(scope).to;
  for (const Account& account : scope.accounts()) {
    last = std::max(last, account.balance_date.value_or(last));
  }
  return last;
}

void note_unknown_and_old(Scope& scope, const Position& position, Date day) {
  if (const std::vector<std::string> unknown = position.unknown(); !unknown.empty()) {
    scope.note(fmt::format(
        "These accounts have no stated balance, so they are left out and not counted as zero: {}. "
        "To state one, run `ledgerveil accounts balance` in a terminal.",
        listed(unknown, limits::kNamesInANote)));
  }
  std::vector<std::string> old;
  for (const auto& [account, holding, value] : position.lines) {
    if (holding && !value.is_zero() &&
        (holding->is_estimate || (!account->covered && day - holding->stated_on > kOldValueDays))) {
      old.push_back(fmt::format("{} ({})", account->name, holding->stated_on.iso()));
    }
  }
  if (old.empty()) return;
  scope.note(fmt::format("These balances are old, and may have changed unseen since: {}.",
                         listed(old, limits::kNamesInANote)));
}

}  // namespace ledgerveil::tools
