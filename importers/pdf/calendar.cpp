#include "importers/pdf/calendar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <tuple>
#include <utility>

#include "importers/notation/choice.hpp"
#include "importers/pdf/refusals.hpp"

namespace ledgerveil::importers::pdf {
namespace {

constexpr int kYearDays = 366;
constexpr int kMonthDays = 31;
constexpr int kLongestRowsDays = 330;  // Before a lone date, so that one year fits and no other.

using Dates = std::vector<std::optional<Date>>;

std::optional<Date> in_year(Date day, int year) {
  return Date::from_civil(year, day.month(), day.day());
}

int days_outside(Date date, Period period) {
  return std::max({period.from - date, date - period.to, 0});
}

// The year that puts `day` in `window`, or nearest before it. A purchase may be months older than
// its statement, as an instalment is, but is never much newer.
std::optional<Date> placed(Date day, Period window) {
  std::optional<Date> best;
  for (int year = window.from.year() - 1; year <= window.to.year() + 1; ++year) {
    const std::optional<Date> date = in_year(day, year);
    if (!date || *date > window.to + kMonthDays || *date < window.from - kLongestRowsDays) continue;
    if (!best || days_outside(*date, window) < days_outside(*best, window)) best = date;
  }
  return best;
}

std::optional<Period> window_of(const DateClue& clue, DateOrder order) {
  const std::optional<Date> day = parse_date(clue.day.text, order);
  if (!day) return std::nullopt;
  switch (clue.kind) {
    case DateClue::Kind::kPeriod: {
      std::optional<Date> first = parse_date(clue.first_day->text, order);
      if (first && !clue.first_day->has_year)
        first = placed(*first, {*day - kLongestRowsDays, *day});
      return first && *first <= *day ? std::optional(Period{*first, *day}) : std::nullopt;
    }
    case DateClue::Kind::kLastDay:
      return Period{*day - kLongestRowsDays, *day};
    case DateClue::Kind::kFirstDay:
      return Period{*day, *day + kLongestRowsDays};
    case DateClue::Kind::kMonth:
      return Period{*day - kMonthDays, Month::of(*day).last_day()};
    case DateClue::Kind::kOtherDay:
      return Period{*day - 2 * kMonthDays - 10, *day + kMonthDays};
    default:
      return Period{*day, day->plus_months(12) - 1};
  }
}

bool is_counted(const Entry& entry) {
  return entry.amount && entry.date && entry.doubt == Doubt::kNone;
}

// One way to read the dates, and how well the statement bears it out.
struct Reckoning {
  Calendar calendar;
  std::vector<Date> dates;  // Of the counted rows.
  int sureness = 0;         // Of the clue.
  std::size_t inside = 0;
  std::optional<Date> lone_day;  // Of a clue that has no label.

  [[nodiscard]] auto strength() const { return std::tuple(sureness, inside); }
  [[nodiscard]] bool is_sorted() const {
    return std::is_sorted(dates.begin(), dates.end()) ||
           std::is_sorted(dates.rbegin(), dates.rend());
  }
  [[nodiscard]] int span_days() const {
    return dates.empty() ? 0 : *std::ranges::max_element(dates) - *std::ranges::min_element(dates);
  }
};

std::optional<Reckoning> reckon(std::span<const Entry> entries, const Calendar& calendar) {
  Reckoning result{calendar};
  const Dates dates = calendar.dates_of(entries);
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (!is_counted(entries[at])) continue;
    if (!dates[at]) return std::nullopt;
    result.dates.push_back(*dates[at]);
    result.inside += calendar.window && calendar.window->contains(*dates[at]) ? 1 : 0;
  }
  return result;
}

// A lone date that was taken for the wrong end of the period would put the rows a year away.
bool is_near(const Reckoning& reckoning, const DateClue& clue) {
  constexpr int kQuarterDays = 100;
  if (clue.kind != DateClue::Kind::kFirstDay && clue.kind != DateClue::Kind::kLastDay) return true;
  const Date day = *reckoning.calendar.date_of(clue.day);
  return reckoning.dates.empty() || std::ranges::any_of(reckoning.dates, [&](Date date) {
           return std::abs(date - day) <= kQuarterDays;
         });
}

// By the surest clue that holds most rows. Clues of one kind must not disagree.
std::optional<Reckoning> reckon_by_clues(std::span<const Entry> entries,
                                         std::span<const DateClue> clues, DateOrder order) {
  constexpr std::size_t kMostClues = 60;
  std::optional<Reckoning> best = reckon(entries, {.order = order});
  bool is_disputed = false;
  for (const DateClue& clue : clues.first(std::min(clues.size(), kMostClues))) {
    const int sureness = static_cast<int>(DateClue::Kind::kYear) + 1 - static_cast<int>(clue.kind);
    Calendar calendar{.order = order, .window = window_of(clue, order)};
    if (!calendar.window || (best && sureness < best->sureness)) continue;
    if (clue.kind == DateClue::Kind::kPeriod) calendar.stated = calendar.window;
    if (clue.kind <= DateClue::Kind::kLastDay) calendar.last_day = calendar.window->to;
    std::optional<Reckoning> next = reckon(entries, calendar);
    if (!next || 2 * next->inside < next->dates.size()) continue;
    const bool spans_new_year = next->span_days() > kLongestRowsDays;
    if (clue.kind == DateClue::Kind::kYear && !next->is_sorted() && spans_new_year) continue;
    if (!is_near(*next, clue)) continue;
    next->sureness = sureness;
    if (clue.kind == DateClue::Kind::kOtherDay) next->lone_day = calendar.date_of(clue.day);
    if (best && sureness > best->sureness) is_disputed = false;
    is_disputed |= best && sureness == best->sureness && next->dates != best->dates;
    if (!best || next->strength() > best->strength()) best = std::move(next);
  }
  return is_disputed ? std::nullopt : best;
}

char separator_of(const Day& day) { return scan_date(day.text)->separator; }

// Dates that are written as the rows' are count too: a due date of 02/19 settles the order.
std::vector<std::string_view> dates_to_order(std::span<const Entry> entries,
                                             std::span<const DateClue> clues) {
  std::vector<std::string_view> cells;
  char separator = 0;
  for (const Entry& entry : entries) {
    if (!is_counted(entry)) continue;
    separator = separator_of(*entry.date);
    cells.push_back(entry.date->text);
    if (entry.other_date) cells.push_back(entry.other_date->text);
  }
  const bool are_plain = std::all_of(cells.begin(), cells.end(), [](std::string_view cell) {
    return scan_date(cell)->form == WrittenDate::Form::kPlain;
  });
  const auto add = [&](const Day& day) {
    if (are_plain || separator_of(day) == separator) cells.push_back(day.text);
  };
  for (const DateClue& clue : clues) {
    add(clue.day);
    if (clue.first_day) add(*clue.first_day);
  }
  return cells;
}

// Witnesses for orders that the clues bear out equally.
void hear_habits(const std::map<DateOrder, Reckoning>& reckonings, char separator,
                 std::optional<DateOrder> usual, Choice<DateOrder>& choice) {
  constexpr std::size_t kEnoughToBeSorted = 6;
  const std::vector<Date>& dates = reckonings.at(choice.candidates().front()).dates;
  const bool are_rows_alike = std::ranges::all_of(
      choice.candidates(), [&](DateOrder order) { return reckonings.at(order).dates == dates; });
  const auto is_compact = [&](DateOrder order) {
    return reckonings.at(order).span_days() <= kMonthDays;
  };
  choice.hear({"the only order with no row after the statement's own date", [&](DateOrder order) {
                 const Reckoning& one = reckonings.at(order);
                 return std::ranges::none_of(
                     one.dates, [&](Date date) { return one.lone_day && date > *one.lone_day; });
               }});
  if (separator == '.') choice.hear("as dates with points are written", DateOrder::kDayFirst);
  if (dates.size() >= kEnoughToBeSorted) {
    choice.hear({"the only order in which the rows are sorted",
                 [&](DateOrder order) { return reckonings.at(order).is_sorted(); }});
  }
  const bool is_usual_borne_out = usual && reckonings.contains(*usual) && is_compact(*usual) &&
                                  std::ranges::count_if(choice.candidates(), is_compact) == 1;
  if (are_rows_alike || is_usual_borne_out)
    choice.hear("usual for the statement's currency", usual);
}

}  // namespace

std::optional<Date> Calendar::date_of(const Day& day) const {
  const std::optional<Date> date = parse_date(day.text, order);
  if (!date || day.has_year) return date;
  return window ? placed(*date, *window) : std::nullopt;
}

Dates Calendar::dates_of(std::span<const Entry> entries) const {
  const auto lacks_year = [](const Entry& entry) {
    return is_counted(entry) && !entry.date->has_year;
  };
  // There, what looks like a year starts the description: "3 Mar 24 Hour Gym".
  const bool has_no_years =
      2 * std::ranges::count_if(entries, lacks_year) > std::ranges::count_if(entries, is_counted);
  const bool is_long = window && window->length_days() > kYearDays;
  bool is_placed_in_turn = false;
  Dates dates;
  std::optional<Date> previous;
  for (const Entry& entry : entries) {
    Calendar near{.order = order, .window = window};
    if (entry.other_date && entry.other_date->has_year) {
      if (const auto other = date_of(*entry.other_date))
        near.window = {*other, *other + kMonthDays};
    } else if (is_long) {
      const Date from = previous ? *previous - kMonthDays : window->from;
      near.window = {from, from + kYearDays - 2};
      is_placed_in_turn |= lacks_year(entry);
    }
    dates.push_back(entry.date
                        ? near.date_of({entry.date->text, entry.date->has_year && !has_no_years})
                        : last_day);
    if (entry.other_is == OtherDate::kEither)
      dates.back() = std::max(dates.back(), near.date_of(*entry.other_date));
    if (is_counted(entry) && dates.back()) previous = dates.back();
  }
  // With a year to spare at the end, the rows could as well be a year later.
  if (is_placed_in_turn && previous &&
      (*previous > window->to || *previous + kYearDays - 1 <= window->to)) {
    return Dates(entries.size());
  }
  return dates;
}

Result<Calendar, Refusal> settle_calendar(std::span<const Entry> entries,
                                          std::span<const DateClue> clues,
                                          std::optional<DateOrder> given,
                                          std::optional<DateOrder> usual) {
  Choice<DateOrder> choice = choose_date_order(given, dates_to_order(entries, clues));
  std::map<DateOrder, Reckoning> reckonings;
  std::tuple<int, std::size_t> strongest;
  for (const DateOrder order : choice.candidates()) {
    if (std::optional<Reckoning> reckoning = reckon_by_clues(entries, clues, order)) {
      strongest = std::max(strongest, reckoning->strength());
      reckonings.emplace(order, *std::move(reckoning));
    }
  }
  const auto row = std::find_if(entries.begin(), entries.end(), is_counted);
  if (reckonings.empty()) {
    const bool has_year = row != entries.end() && row->date->has_year;
    return unproven(has_year ? "its rows' dates fit no one order of day and month"
                             : "its rows have no year, and no period or date on it gives one");
  }
  choice.hear({"the only order that fits the statement's period", [&](DateOrder order) {
                 return reckonings.contains(order) && reckonings.at(order).strength() == strongest;
               }});
  hear_habits(reckonings, row == entries.end() ? '/' : separator_of(*row->date), usual, choice);
  Calendar calendar = reckonings.at(choice.candidates().front()).calendar;
  const bool are_plain =
      row != entries.end() && scan_date(row->date->text)->form == WrittenDate::Form::kPlain;
  if (are_plain && choice.is_open()) {  // Only the period is in doubt, and it can be done without.
    calendar.stated.reset();
    calendar.last_day.reset();
    if (reckonings.begin()->second.dates == reckonings.rbegin()->second.dates) return calendar;
  }
  const Result<Settled<DateOrder>, Refusal> order = settle(choice);
  if (!order) return order.error();
  if (!are_plain) calendar.finding = fmt::format("{}, {}", describe(order->value), order->reason);
  return calendar;
}

}  // namespace ledgerveil::importers::pdf
