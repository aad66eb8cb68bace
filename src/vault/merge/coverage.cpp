#include "vault/merge/coverage.hpp"

#include <algorithm>

#include <map>
#include <set>

namespace ledgerveil::vault {
namespace {

std::span<const Movement> within(std::span<const Movement> movements, Period period) {
  const auto before = [](const Movement& movement, Date date) { return movement.date < date; };
  const auto first = std::lower_bound(movements.begin(), movements.end(), period.from, before);
  return {first, std::lower_bound(first, movements.end(), period.to + 1, before)};
}

Money total_of(std::span<const Movement> movements) {
  Money total;
  for (const Movement& movement : movements) total += movement.amount;
  return total;
}

// An export that states no period ends at its last row. So a hole after it means nothing unless it
// is well beyond the longest that this account goes without a row inside a statement.
int ordinary_silence_days(const Statements& statements, std::span<const Movement> movements) {
  int longest = 0;
  Date reached = Date::from_days(-1'000'000);
  for (const StatementRecord* statement : statements) {
    const auto rows =
        within(movements, {std::max(reached, statement->period->from), statement->period->to});
    for (std::size_t at = 1; at < rows.size(); ++at) {
      longest = std::max(longest, rows[at].date - rows[at - 1].date - 1);
    }
    reached = std::max(reached, statement->period->to);
  }
  return std::clamp(2 * longest, 6, 35);
}

bool holds_a_whole_month(Period hole) {
  return (Month::of(hole.from - 1) + 1).last_day() <= hole.to;
}

bool is_gap(const StatementRecord& before, const StatementRecord& after, int ordinary_silence) {
  const Period hole = {before.period->to + 1, after.period->from - 1};
  if (before.hands_balance_to(after)) return false;
  const bool is_weekend = hole.length_days() <= 2 && hole.from.is_weekend() && hole.to.is_weekend();
  if (before.is_period_stated && after.is_period_stated) return !is_weekend;
  if (before.has_timely_balance() && after.has_timely_balance() &&
      before.balance_after() != after.balance_before()) {
    return true;
  }
  return hole.length_days() > ordinary_silence || holds_a_whole_month(hole);
}

void find_days_and_gaps(Statements statements, std::span<const Movement> movements,
                        Coverage& coverage) {
  std::erase_if(statements, [](const StatementRecord* statement) { return !statement->period; });
  if (statements.empty()) return;
  std::stable_sort(statements.begin(), statements.end(), [](const auto* left, const auto* right) {
    return left->period->from < right->period->from;
  });
  const int ordinary_silence = ordinary_silence_days(statements, movements);
  const StatementRecord* farthest = statements.front();
  for (const StatementRecord* next : statements) {
    const Period hole = {farthest->period->to + 1, next->period->from - 1};
    if (hole.length_days() > 0 && is_gap(*farthest, *next, ordinary_silence)) {
      coverage.gaps.push_back({hole, std::max(farthest->import, next->import)});
    }
    if (next->period->to >= farthest->period->to) farthest = next;
  }
  coverage.days = {statements.front()->period->from, farthest->period->to};
}

enum class LateRows : bool { kIgnored, kAdded };

// Banks date balances loosely, but one always comes after its own statement's rows. A row that
// posted late is in a later export, and is dated before a balance that did not yet include it.
std::map<Date, Money> closing_balances(const Statements& statements,
                                       std::span<const Movement> movements, LateRows late_rows) {
  Date last_day;
  std::set<std::pair<Date, Money>> openings;
  for (const StatementRecord* statement : statements) {
    if (!statement->period) continue;
    last_day = std::max(last_day, statement->period->to);
    if (statement->opening && !statement->row_total.is_zero())
      openings.emplace(statement->period->from, *statement->opening);
  }
  std::map<Date, Money> balances;
  std::set<Date> up_to_date;
  for (const StatementRecord* statement : statements) {
    if (!statement->closing) continue;
    auto [date, amount] = *statement->closing;
    // Where another page carries it on within the day, it is not the day's last.
    if (statement->opening != amount && statement->period && statement->period->to == date &&
        openings.contains({date, amount}))
      continue;
    Money lacking;
    if (const std::optional<Period>& period = statement->period) {
      if (!within(movements, {date + 1, period->to}).empty()) date = period->to;
      lacking = total_of(within(movements, *period)) - statement->row_total;
      if (late_rows == LateRows::kAdded && period->to < last_day) amount += lacking;
    }
    // Of two downloads on one day, the later is the one that has all the rows.
    if (lacking.is_zero()) up_to_date.insert(date);
    if (lacking.is_zero() || !up_to_date.contains(date)) balances[date] = amount;
  }
  return balances;
}

bool is_covered(const Coverage& coverage, Period period) {
  return coverage.days && coverage.days->from <= period.from && period.to <= coverage.days->to &&
         std::none_of(coverage.gaps.begin(), coverage.gaps.end(),
                      [&](const Gap& gap) { return gap.days.overlaps(period); });
}

std::optional<Money> find_unexplained(const Statements& statements,
                                      const std::map<Date, Money>& balances,
                                      std::span<const Movement> movements,
                                      const Coverage& coverage) {
  std::optional<Money> between;
  const std::pair<const Date, Money>* previous = nullptr;
  for (const auto& balance : balances) {
    if (previous != nullptr && is_covered(coverage, {previous->first + 1, balance.first})) {
      const Money rows = total_of(within(movements, {previous->first + 1, balance.first}));
      between = between.value_or(Money()) + (balance.second - previous->second - rows);
    }
    previous = &balance;
  }
  if (between && !between->is_zero()) return between;
  for (const StatementRecord* statement : statements) {
    const std::optional<Money> own = statement->unexplained();
    if (own && !own->is_zero()) return own;
    if (own) between = own;
  }
  return between;
}

}  // namespace

Coverage assess_coverage(const Statements& statements, std::span<const Movement> movements) {
  Coverage coverage = {.transaction_count = movements.size()};
  find_days_and_gaps(statements, movements, coverage);
  const std::map<Date, Money> balances =
      closing_balances(statements, movements, LateRows::kIgnored);
  coverage.unexplained = find_unexplained(statements, balances, movements, coverage);
  if (coverage.unexplained.value_or(Money()) != Money()) {
    const auto with_late_rows = closing_balances(statements, movements, LateRows::kAdded);
    if (find_unexplained(statements, with_late_rows, movements, coverage) == Money()) {
      coverage.unexplained = Money();
    }
  }
  if (balances.empty()) return coverage;
  for (const auto& [day, closing] : balances) coverage.anchors[day] = {closing};

  const auto& [date, amount] = *balances.rbegin();
  coverage.balance = {date, amount};
  if (coverage.days && coverage.days->to > date &&
      is_covered(coverage, {date + 1, coverage.days->to})) {
    const Period since = {date + 1, coverage.days->to};
    coverage.balance = {since.to, amount + total_of(within(movements, since))};
  }
  return coverage;
}

}  // namespace ledgerveil::vault
