#include "importers/notation/dates.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/notation/names.hpp"

namespace ledgerveil::importers {
namespace {

using Form = WrittenDate::Form;

constexpr std::array kOrders = {DateOrder::kDayFirst, DateOrder::kMonthFirst,
                                DateOrder::kYearFirst};
constexpr std::size_t kLongestDateBytes = 64;

// Taiwan counts years from 1912, and Thailand from 543 BC.
int full_year(int year) {
  if (year > 2500 && year < 2700) return year - 543;
  if (year >= 100 && year < 150) return year + 1911;
  return year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
}

bool is_word_byte(char c) { return text::is_letter(c) || !text::is_ascii(c); }

template <typename Test>
std::string_view take_while(std::string_view& rest, Test test) {
  std::size_t length = 0;
  while (length < rest.size() && test(rest[length])) ++length;
  const std::string_view taken = rest.substr(0, length);
  rest.remove_prefix(length);
  return taken;
}

int value_of(std::string_view digits) {
  int value = 0;
  for (const char digit : digits) value = value * 10 + (digit - '0');
  return value;
}

// Words that stand between the parts: 3rd March, 3 de marzo, 2026年3月.
bool is_filler(std::string_view word) {
  constexpr std::array<std::string_view, 16> kFillers = {"st", "nd", "rd",     "th", "of", "de",
                                                         "er", "年", "月",     "日", "년", "월",
                                                         "일", "г",  "\u00a0", "’"};
  return std::any_of(kFillers.begin(), kFillers.end(),
                     [&](auto filler) { return text::equal_ignoring_case(word, filler); });
}

struct Part {
  std::string_view text;
  char separator = 0;  // What follows it.

  [[nodiscard]] bool is_number(std::size_t fewest, std::size_t most) const {
    return text.size() >= fewest && text.size() <= most && text::is_digit(text.front());
  }
  [[nodiscard]] bool is_year() const { return is_number(2, 2) || is_number(4, 4); }
};

Part take_part(std::string_view& rest) {
  Part part{take_while(rest, text::is_digit)};
  if (part.text.empty()) part.text = take_while(rest, is_word_byte);
  while (!rest.empty()) {
    const char next = rest.front();
    if (next == ' ' || next == '/' || next == '-' || next == '.' || next == ',' || next == '\'') {
      if (part.separator == 0 || part.separator == ' ') part.separator = next;
      rest.remove_prefix(1);
      continue;
    }
    std::string_view after = rest;
    if (!is_word_byte(next) || !is_filler(take_while(after, is_word_byte))) break;
    if (part.separator == 0) part.separator = ' ';
    rest = after;
  }
  return part;
}

bool is_weekday(std::string_view word) {
  constexpr std::string_view kWeekdays = " MON TUE WED THU FRI SAT SUN MO DI MI DO FR SA SO ";
  if (word.size() < 2 || word.size() > 9 || (word.size() > 3 && !word.ends_with("day")))
    return false;
  return text::contains(kWeekdays, ' ' + text::upper_ascii(word.substr(0, 3)) + ' ');
}

// What may follow a date: a time with its zone, a weekday, or a second date that it is valued at.
bool is_tail(std::string_view rest) {
  if (rest.empty() || (rest.front() == '(' && rest.back() == ')')) return true;
  if (rest.starts_with("as of ") || is_weekday(rest)) return true;
  const std::size_t hour = rest.find_first_of("0123456789");
  if (hour > 4) return false;
  rest.remove_prefix(hour);
  const std::size_t digits = take_while(rest, text::is_digit).size();
  if (digits == 6) return hour == 1 || rest.empty();
  return digits <= 2 && rest.size() >= 3 && text::contains(":.h-", rest.substr(0, 1)) &&
         text::is_digit(rest[1]);
}

std::optional<WrittenDate> scan_digit_run(std::string_view digits, std::string_view rest) {
  const auto at = [&](std::size_t start, std::size_t length) {
    return value_of(digits.substr(start, length));
  };
  const bool is_stamp = digits.size() == 14;
  if (!is_tail(rest) && !(is_stamp && text::contains(rest, "["))) return std::nullopt;
  if (digits.size() == 6) return WrittenDate{at(0, 2), at(2, 2), at(4, 2), Form::kShortYear};
  if (digits.size() != 8 && !is_stamp) return std::nullopt;
  if (Date::from_civil(at(0, 4), at(4, 2), at(6, 2))) {
    return WrittenDate{at(0, 4), at(4, 2), at(6, 2), Form::kPlain};
  }
  if (at(4, 4) < 1000 || at(4, 4) > limits::kLastYear) return std::nullopt;
  return WrittenDate{at(0, 2), at(2, 2), at(4, 4), Form::kYearLast};
}

std::optional<WrittenDate> scan_numbers(Part first, Part second, Part third) {
  const bool quicken_year = second.separator == '\'';
  if (first.separator == ',' || (first.separator != second.separator && !quicken_year)) return {};
  WrittenDate date{value_of(first.text), value_of(second.text), value_of(third.text), Form::kPlain,
                   first.separator};
  if (first.is_number(3, 4) && third.is_number(1, 2) && date.first >= 100) {
    // 120.1.15 is more likely a version or a reference.
    if (date.first < 1000 && (first.separator != '/' || !second.is_number(2, 2)))
      return std::nullopt;
    date.first = full_year(date.first);
    return date;
  }
  if (!first.is_number(1, 2) || !(third.is_year() || quicken_year)) return std::nullopt;
  if (third.is_number(4, 4) && date.third < 1000) return std::nullopt;
  if (quicken_year && date.third < 100) date.third += 2000;
  date.form = date.third < 100 ? Form::kShortYear : Form::kYearLast;
  return date;
}

std::optional<WrittenDate> scan_parts(std::string_view rest) {
  const Part first = take_part(rest);
  // A program that takes 20260314 for a number writes it back as 20260314.0.
  if (first.is_number(8, 8) && first.separator == '.' && rest == "0") rest = {};
  if (first.is_number(6, 14)) return scan_digit_run(first.text, rest);
  const Part second = take_part(rest);
  const Part third = take_part(rest);
  if (!third.is_number(1, 4) || !is_tail(rest)) return std::nullopt;
  const auto plain = [](Part year, std::optional<int> month, Part day) {
    if (!month || !year.is_year() || (year.text.size() == 4 && year.text[0] == '0') ||
        !day.is_number(1, 2))
      return std::optional<WrittenDate>();
    return std::optional(
        WrittenDate{full_year(value_of(year.text)), *month, value_of(day.text), Form::kPlain, ' '});
  };
  if (!first.is_number(1, 4)) return plain(third, month_named(first.text), second);
  if (second.is_number(1, 2)) return scan_numbers(first, second, third);
  if (first.is_number(4, 4)) return plain(first, month_named(second.text), third);
  return plain(third, month_named(second.text), first);
}

// Drops a weekday or a time that stands before the date.
std::string_view without_lead(std::string_view cell) {
  if (cell.size() > 5 && (cell[1] == ':' || cell[2] == ':')) {
    return cell.substr(std::min(cell.find(' '), cell.size() - 1) + 1);
  }
  const Part lead = take_part(cell);
  return is_weekday(lead.text) ? cell : std::string_view();
}

// How one order reads a set of cells.
struct Fit {
  std::size_t count = 0;
  int earliest = std::numeric_limits<int>::max();
  int latest = std::numeric_limits<int>::min();

  [[nodiscard]] int span_days() const { return count == 0 ? 0 : latest - earliest; }
};

}  // namespace

std::string_view name_of(DateOrder order) {
  constexpr std::array<std::string_view, 3> kNames = {"dmy", "mdy", "ymd"};
  return kNames[static_cast<std::size_t>(order)];
}

std::optional<DateOrder> parse_date_order(std::string_view name) {
  for (const DateOrder order : kOrders) {
    if (name_of(order) == name) return order;
  }
  return std::nullopt;
}

std::string_view describe(DateOrder order) {
  constexpr std::array<std::string_view, 3> kWords = {"day/month/year", "month/day/year",
                                                      "year/month/day"};
  return kWords[static_cast<std::size_t>(order)];
}

std::optional<Date> WrittenDate::in(DateOrder order) const {
  if (form == Form::kPlain) return Date::from_civil(first, second, third);
  if (order == DateOrder::kDayFirst) return Date::from_civil(full_year(third), second, first);
  if (order == DateOrder::kMonthFirst) return Date::from_civil(full_year(third), first, second);
  if (form == Form::kYearLast) return std::nullopt;
  return Date::from_civil(full_year(first), second, third);
}

std::optional<WrittenDate> scan_date(std::string_view cell) {
  cell = text::trim(cell);
  if (cell.size() < 6 || cell.size() > kLongestDateBytes) return std::nullopt;
  std::optional<WrittenDate> date = scan_parts(cell);
  if (!date) date = scan_parts(without_lead(cell));
  // A workbook's cell may have a reference on a second line.
  if (!date && text::contains(cell, "\n"))
    date = scan_parts(text::trim(cell.substr(0, cell.find('\n'))));
  const auto is_real = [&](DateOrder order) { return date->in(order).has_value(); };
  return date && std::any_of(kOrders.begin(), kOrders.end(), is_real) ? date : std::nullopt;
}

std::optional<Date> parse_date(std::string_view cell, DateOrder order) {
  const std::optional<WrittenDate> written = scan_date(cell);
  return written ? written->in(order) : std::nullopt;
}

std::vector<DateOrder> fitting_date_orders(std::span<const std::string_view> cells) {
  std::array<Fit, 3> fits;
  bool all_plain = true;
  bool day_and_month_differ = false;
  bool may_lead_with_year = false;
  std::string_view previous;
  for (const std::string_view cell : cells) {
    if (std::exchange(previous, cell) == cell) continue;
    const std::optional<WrittenDate> written = scan_date(cell);
    if (!written) continue;
    if (written->form != Form::kPlain) {
      all_plain = false;
      day_and_month_differ |= written->first != written->second;
      may_lead_with_year |= written->separator == '-' || written->separator == 0;
    }
    for (std::size_t index = 0; index < fits.size(); ++index) {
      const std::optional<Date> date = written->in(kOrders[index]);
      if (!date) continue;
      Fit& fit = fits[index];
      fit = {fit.count + 1, std::min(fit.earliest, date->days()),
             std::max(fit.latest, date->days())};
    }
  }
  const auto& [day_first, month_first, year_first] = fits;
  const std::size_t most = std::max({day_first.count, month_first.count, year_first.count});
  if (most == 0) return {};
  if (all_plain) return {DateOrder::kYearFirst};

  std::vector<DateOrder> orders;
  int span_days = std::numeric_limits<int>::max();
  for (std::size_t index = 0; index < 2; ++index) {
    if (fits[index].count < most || (!orders.empty() && !day_and_month_differ)) continue;
    orders.push_back(kOrders[index]);
    span_days = std::min(span_days, fits[index].span_days());
  }
  // Most dates with a short year can be read year first, and then days become years. So that
  // order counts only where it keeps the rows closer together.
  if (year_first.count < most || year_first.span_days() > span_days) return orders;
  constexpr int kTwelveYears = 12 * 365;
  if (span_days - year_first.span_days() > kTwelveYears && most >= 5) orders.clear();
  if (year_first.span_days() < span_days || may_lead_with_year) {
    orders.push_back(DateOrder::kYearFirst);
  }
  return orders;
}

}  // namespace ledgerveil::importers
