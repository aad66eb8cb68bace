#include "importers/grid/balances.hpp"

#include <algorithm>
#include <map>

namespace ledgerveil::importers::grid {
namespace {

using Kind = StatedBalance::Kind;

bool has_balance(const Entry& entry) { return entry.has_balance; }

std::optional<bool> runs_newest_first(std::span<const Entry> entries) {
  std::ptrdiff_t rises = 0;
  for (std::size_t index = 1; index < entries.size(); ++index) {
    const int days = entries[index].date - entries[index - 1].date;
    if (days != 0) rises += days > 0 ? 1 : -1;
  }
  return rises == 0 ? std::nullopt : std::optional(rises < 0);
}

std::vector<int> directions_in_order(std::span<const Entry> entries, std::optional<Decimal> before,
                                     bool newest_first) {
  std::vector<int> directions(entries.size());
  for (std::size_t count = 0; count < entries.size(); ++count) {
    const std::size_t index = newest_first ? entries.size() - 1 - count : count;
    const Entry& entry = entries[index];
    if (before && entry.has_balance && !entry.amount.is_zero() &&
        (entry.balance - *before).abs() == entry.amount) {
      directions[index] = entry.balance > *before ? 1 : -1;
    }
    before = entry.has_balance ? std::optional(entry.balance) : std::nullopt;
  }
  return directions;
}

// The balances before and after one row.
struct Ends {
  Decimal before;
  Decimal after;
};

Ends ends_of(const Entry& entry, const Chain& chain) {
  const Decimal stated = chain.is_opposed ? -entry.balance : entry.balance;
  if (chain.is_before) return {stated, stated + entry.amount};
  return {stated - entry.amount, stated};
}

// Those of a whole day, whose rows may be in any order: each balance but two both ends a row and
// starts one. Empty if the day has a gap, or ends where it began.
std::optional<Ends> ends_of_day(std::span<const Entry> entries, Date day, const Chain& chain) {
  std::map<Decimal, int> surplus;
  for (const Entry& entry : entries) {
    if (entry.date != day) continue;
    if (!entry.has_balance) return std::nullopt;
    const Ends ends = ends_of(entry, chain);
    --surplus[ends.before];
    ++surplus[ends.after];
  }
  std::erase_if(surplus, [](const auto& item) { return item.second == 0; });
  if (surplus.size() != 2) return std::nullopt;
  const Decimal low = surplus.begin()->first;
  const Decimal high = surplus.rbegin()->first;
  return surplus.begin()->second < 0 ? Ends{low, high} : Ends{high, low};
}

// From the balance nearest to one end of the file, and the amounts between it and that end.
template <typename Iterator>
Decimal balance_at_end(Iterator entry, bool is_old_end, const Chain& chain) {
  Decimal moved;
  for (; !entry->has_balance; ++entry) moved += entry->amount;
  const Ends ends = ends_of(*entry, chain);
  return is_old_end ? ends.before - moved : ends.after + moved;
}

// Some banks repeat a day's closing balance on each of its rows. Gives the rows with that balance
// on each day's last alone, or nothing if they are not of that kind.
std::vector<Entry> with_one_balance_a_day(std::span<const Entry> entries) {
  const std::optional<bool> newest_first = runs_newest_first(entries);
  if (!newest_first) return {};
  std::vector<Entry> thinned;
  for (std::size_t index = 1; index < entries.size(); ++index) {
    const Entry& above = entries[index - 1];
    const Entry& entry = entries[index];
    if (entry.date != above.date) continue;
    if (!entry.has_balance || !above.has_balance || entry.balance != above.balance) return {};
    if (thinned.empty()) thinned.assign(entries.begin(), entries.end());
    thinned[*newest_first ? index : index - 1].has_balance = false;
  }
  return thinned;
}

std::optional<Decimal> amount_of(const StatedBalance& balance, Notation notation) {
  if (const auto amount = parse_amount(balance.amount, notation.decimal_mark)) return amount;
  // Some banks write their summary with the other mark.
  const bool point = notation.decimal_mark == DecimalMark::kPoint;
  return parse_amount(balance.amount, point ? DecimalMark::kComma : DecimalMark::kPoint);
}

template <typename Dated>
Period period_of(const Dated& rows) {
  const auto [first, last] = std::ranges::minmax_element(rows, {}, &Dated::value_type::date);
  return {first->date, last->date};
}

// The latest that is not from before the last row. One with no date must be called closing.
std::optional<Balance> stated_closing(std::span<const StatedBalance> stated, Notation notation,
                                      Date last_row, Date end) {
  std::optional<Balance> closing;
  for (const StatedBalance& balance : stated) {
    std::optional<Date> date = parse_date(balance.date, notation.date_order);
    if (!date && balance.kind == Kind::kClosing) date = end;
    const std::optional<Decimal> amount = amount_of(balance, notation);
    if (balance.kind == Kind::kOpening || !date || !amount || *date < last_row) continue;
    if (!closing || *date >= closing->date) closing = {*date, *amount};
  }
  return closing;
}

}  // namespace

Chain chain_of(std::span<const Entry> entries) {
  if (std::none_of(entries.begin(), entries.end(), has_balance)) return {};
  std::vector<Step> steps;
  steps.reserve(entries.size());
  for (const Entry& entry : entries) {
    steps.push_back(
        {entry.amount, entry.has_balance ? std::optional(entry.balance) : std::nullopt});
  }
  return fit_chain(steps, runs_newest_first(entries));
}

std::optional<std::vector<int>> directions_by_balance(std::span<const Entry> entries,
                                                      std::optional<Decimal> opening) {
  const Chain chain = chain_of(entries);
  if (chain.held == chain.links && (!opening || chain.links > 0)) return std::nullopt;
  std::vector<int> best;
  std::ptrdiff_t fewest_unknown = std::ssize(entries);
  for (const bool newest_first : {false, true}) {
    std::vector<int> directions = directions_in_order(entries, opening, newest_first);
    const std::ptrdiff_t unknown = std::count(directions.begin(), directions.end(), 0);
    if (unknown >= fewest_unknown) continue;
    best = std::move(directions);
    fewest_unknown = unknown;
  }
  const bool goes_both_ways =
      std::count(best.begin(), best.end(), 1) > 0 && std::count(best.begin(), best.end(), -1) > 0;
  if (!goes_both_ways || 5 * (fewest_unknown - 1) > std::ssize(entries)) return std::nullopt;
  return best;
}

Chain take_running_balances(std::span<const Entry> entries, Statement& statement) {
  const std::vector<Entry> thinned = with_one_balance_a_day(entries);
  if (!thinned.empty()) entries = thinned;
  Chain chain = chain_of(entries);
  if (chain.links == 0) chain.newest_first = runs_newest_first(entries).value_or(false);
  // With one balance there is nothing to test, and a card's might be a debt or a credit.
  const bool is_untested = chain.links == 0 && statement.account_type != AccountType::kCard &&
                           std::any_of(entries.begin(), entries.end(), has_balance);
  const Period dates = period_of(entries);
  const std::optional<Ends> first_day = ends_of_day(entries, dates.from, chain);
  const std::optional<Ends> last_day = ends_of_day(entries, dates.to, chain);
  Decimal moved;
  for (const Entry& entry : entries) moved += entry.amount;
  const bool adds_up =
      chain.links > 0 && first_day && last_day && first_day->before + moved == last_day->after;
  if (!chain.holds() && !is_untested && !adds_up) return chain;

  const Decimal at_top = balance_at_end(entries.begin(), !chain.newest_first, chain);
  const Decimal at_bottom = balance_at_end(entries.rbegin(), chain.newest_first, chain);
  Ends ends = chain.newest_first ? Ends{at_bottom, at_top} : Ends{at_top, at_bottom};
  if (chain.held < chain.links && first_day) ends.before = first_day->before;
  if (chain.held < chain.links && last_day) ends.after = last_day->after;
  statement.opening = {dates.from, ends.before};
  statement.closing = {dates.to, ends.after};
  return chain;
}

void take_section_balances(std::span<const Entry> entries, Statement& statement) {
  std::size_t end = entries.size();
  for (auto section = statement.sections.rbegin(); section != statement.sections.rend();
       ++section) {
    const std::size_t count = end - section->first_row;

    Statement alone{.account_type = statement.account_type};
    take_running_balances(entries.subspan(section->first_row, count), alone);
    section->opening = alone.opening;
    section->closing = alone.closing;
    end = section->first_row;
  }
}

std::optional<Decimal> stated_opening(std::span<const StatedBalance> stated, Notation notation) {
  const StatedBalance* earliest = nullptr;
  for (const StatedBalance& balance : stated) {
    if (balance.kind != Kind::kOpening) continue;
    const std::optional<Date> date = parse_date(balance.date, notation.date_order);
    if (earliest == nullptr || (date && date < parse_date(earliest->date, notation.date_order)))
      earliest = &balance;
  }
  return earliest == nullptr ? std::nullopt : amount_of(*earliest, notation);
}

void take_stated_balances(std::span<const StatedBalance> stated, Notation notation,
                          Statement& statement) {
  if (stated.empty()) return;
  const Period dates = period_of(statement.rows.bookings());
  const Period covered = statement.period.value_or(dates);
  std::optional<Decimal> opening = stated_opening(stated, notation);
  std::optional<Balance> closing = stated_closing(stated, notation, dates.to, covered.to);
  if (statement.closing) {
    if (closing && closing->amount == statement.closing->amount) statement.closing = closing;
    return;
  }
  Decimal moved;
  for (const Row& row : statement.rows) moved += row.amount;
  const bool adds_up = opening && closing && *opening + moved == closing->amount;
  if (opening && closing && !adds_up && *opening - moved == closing->amount) {
    opening = -*opening;
    closing->amount = -closing->amount;
  } else if (statement.account_type == AccountType::kCard && !adds_up) {
    return;  // Nothing shows whether it is a debt.
  }
  if (opening) statement.opening = {covered.from, *opening};
  statement.closing = closing;
}

}  // namespace ledgerveil::importers::grid
