// Calendar days and months, with no time and no zone: a posting date is kept as the bank wrote it.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ledgerveil {

class Date {
 public:
  constexpr Date() = default;

  // Empty for a day that does not exist, or a year outside the limits.
  [[nodiscard]] static std::optional<Date> from_civil(int year, int month, int day);
  // Reads exactly YYYY-MM-DD.
  [[nodiscard]] static std::optional<Date> parse(std::string_view iso);
  [[nodiscard]] static constexpr Date from_days(std::int32_t since_1970) {
    return Date(since_1970);
  }

  [[nodiscard]] constexpr std::int32_t days() const { return days_; }
  [[nodiscard]] int year() const;
  [[nodiscard]] int month() const;
  [[nodiscard]] int day() const;
  [[nodiscard]] bool is_weekend() const;
  [[nodiscard]] std::string iso() const;
  // Keeps the day of the month, or takes the last day of a shorter month.
  [[nodiscard]] Date plus_months(int count) const;

  constexpr auto operator<=>(const Date&) const = default;
  friend constexpr Date operator+(Date date, int days) { return Date(date.days_ + days); }
  friend constexpr Date operator-(Date date, int days) { return Date(date.days_ - days); }
  friend constexpr int operator-(Date later, Date earlier) { return later.days_ - earlier.days_; }

 private:
  constexpr explicit Date(std::int32_t days) : days_(days) {}

  std::int32_t days_ = 0;
};

// Both ends are included.
struct Period {
  Date from;
  Date to;

  // Reads YYYY-MM-DD, YYYY-MM or YYYY as that day, month or year.
  [[nodiscard]] static std::optional<Period> parse(std::string_view iso);

  [[nodiscard]] constexpr bool contains(Date date) const { return from <= date && date <= to; }
  [[nodiscard]] constexpr bool overlaps(Period other) const {
    return from <= other.to && other.from <= to;
  }
  // The shortest period that holds both.
  [[nodiscard]] constexpr Period joined(const std::optional<Period>& other) const {
    if (!other) return *this;
    return {from < other->from ? from : other->from, to > other->to ? to : other->to};
  }
  [[nodiscard]] constexpr int length_days() const { return to - from + 1; }
  constexpr auto operator<=>(const Period&) const = default;
};

// A period that may be open at either end.
struct DayRange {
  std::optional<Date> from;
  std::optional<Date> to;

  [[nodiscard]] constexpr bool contains(Date date) const {
    return from.value_or(date) <= date && date <= to.value_or(date);
  }
};

class Month {
 public:
  constexpr Month() = default;

  [[nodiscard]] static Month of(Date date);
  // Reads exactly YYYY-MM.
  [[nodiscard]] static std::optional<Month> parse(std::string_view iso);

  [[nodiscard]] constexpr int year() const { return index_ / 12; }
  [[nodiscard]] constexpr int number() const { return index_ % 12 + 1; }
  [[nodiscard]] Date first_day() const;
  [[nodiscard]] Date last_day() const;
  [[nodiscard]] Period period() const { return {first_day(), last_day()}; }
  [[nodiscard]] std::string iso() const;

  constexpr auto operator<=>(const Month&) const = default;
  friend constexpr Month operator+(Month month, int count) { return Month(month.index_ + count); }
  friend constexpr Month operator-(Month month, int count) { return Month(month.index_ - count); }
  friend constexpr int operator-(Month later, Month earlier) {
    return later.index_ - earlier.index_;
  }

 private:
  constexpr explicit Month(int index) : index_(index) {}

  int index_ = 1970 * 12;
};

}  // namespace ledgerveil
