#include "core/date.hpp"

#include <algorithm>
#include <chrono>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil {
namespace {

namespace chrono = std::chrono;

chrono::sys_days as_time_point(Date date) { return chrono::sys_days(chrono::days(date.days())); }

chrono::year_month_day civil(Date date) { return as_time_point(date); }

Date from_calendar(chrono::year_month_day day) {
  return Date::from_days(
      static_cast<std::int32_t>(chrono::sys_days(day).time_since_epoch().count()));
}

int digits_value(std::string_view digits) {
  int value = 0;
  for (const char digit : digits) {
    if (!text::is_digit(digit)) return -1;
    value = value * 10 + (digit - '0');
  }
  return value;
}

// By hand, since publishing formats a date for every row.
void write_digits(std::string& out, std::size_t end, int value) {
  for (; value > 0; value /= 10) out[--end] = static_cast<char>('0' + value % 10);
}

}  // namespace

std::optional<Date> Date::from_civil(int year, int month, int day) {
  if (year < limits::kFirstYear || year > limits::kLastYear) return std::nullopt;
  if (month < 1 || month > 12 || day < 1 || day > 31) return std::nullopt;
  const chrono::year_month_day calendar = chrono::year(year) / month / day;
  if (!calendar.ok()) return std::nullopt;
  return from_calendar(calendar);
}

std::optional<Date> Date::parse(std::string_view iso) {
  if (iso.size() != 10 || iso[4] != '-' || iso[7] != '-') return std::nullopt;
  return from_civil(digits_value(iso.substr(0, 4)), digits_value(iso.substr(5, 2)),
                    digits_value(iso.substr(8, 2)));
}

int Date::year() const { return static_cast<int>(civil(*this).year()); }
int Date::month() const { return static_cast<int>(static_cast<unsigned>(civil(*this).month())); }
int Date::day() const { return static_cast<int>(static_cast<unsigned>(civil(*this).day())); }

bool Date::is_weekend() const { return chrono::weekday(as_time_point(*this)).iso_encoding() >= 6; }

std::string Date::iso() const {
  const chrono::year_month_day calendar = civil(*this);
  std::string out = "0000-00-00";
  write_digits(out, 4, std::clamp(static_cast<int>(calendar.year()), 0, 9999));
  write_digits(out, 7, static_cast<int>(static_cast<unsigned>(calendar.month())));
  write_digits(out, 10, static_cast<int>(static_cast<unsigned>(calendar.day())));
  return out;
}

Date Date::plus_months(int count) const {
  const Month target = Month::of(*this) + count;
  return std::min(target.first_day() + (day() - 1), target.last_day());
}

std::optional<Period> Period::parse(std::string_view iso) {
  if (const auto day = Date::parse(iso)) return Period{*day, *day};
  if (const auto month = Month::parse(iso)) return month->period();
  const auto january = Month::parse(std::string(iso) + "-01");
  if (!january) return std::nullopt;
  return Period{january->first_day(), (*january + 11).last_day()};
}

Month Month::of(Date date) {
  const chrono::year_month_day calendar = civil(date);
  return Month(static_cast<int>(calendar.year()) * 12 +
               static_cast<int>(static_cast<unsigned>(calendar.month())) - 1);
}

std::optional<Month> Month::parse(std::string_view iso) {
  const std::optional<Date> first = Date::parse(std::string(iso) + "-01");
  if (!first) return std::nullopt;
  return of(*first);
}

Date Month::first_day() const { return from_calendar(chrono::year(year()) / number() / 1); }
Date Month::last_day() const { return (*this + 1).first_day() - 1; }
std::string Month::iso() const { return first_day().iso().substr(0, 7); }

}  // namespace ledgerveil
