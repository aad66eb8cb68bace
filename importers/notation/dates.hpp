// Dates as banks write them. 03/04/2026 is two different days, so the order of the parts is decided
// once for all of a file's dates and never cell by cell.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/date.hpp"

namespace ledgerveil::importers {

enum class DateOrder : std::uint8_t { kDayFirst, kMonthFirst, kYearFirst };

// dmy, mdy or ymd, as --date-order takes them.
[[nodiscard]] std::string_view name_of(DateOrder order);
[[nodiscard]] std::optional<DateOrder> parse_date_order(std::string_view name);
// "day/month/year".
[[nodiscard]] std::string_view describe(DateOrder order);

// A date split into its parts, before their order is known.
struct WrittenDate {
  enum class Form : std::uint8_t {
    kPlain,     // It has one reading: the parts are year, month and day.
    kYearLast,  // 03/04/2026
    kShortYear  // 03/04/26
  };

  int first = 0;
  int second = 0;
  int third = 0;
  Form form = Form::kPlain;
  char separator = 0;  // 0 for a run of digits, which may as well be a reference.

  [[nodiscard]] std::optional<Date> in(DateOrder order) const;
};

// Takes digits with or without separators, month names in many languages, a weekday and a time.
// Empty unless the cell is a real day in at least one order.
[[nodiscard]] std::optional<WrittenDate> scan_date(std::string_view cell);

// A date that has only one reading, such as 2026-03-14 or 14 Mar 2026, is read in any `order`.
[[nodiscard]] std::optional<Date> parse_date(std::string_view cell, DateOrder order);

// The orders that read the most cells, less any that gives the same days as another. One order
// means that the cells settle it, and none that no cell is a date.
[[nodiscard]] std::vector<DateOrder> fitting_date_orders(std::span<const std::string_view> cells);

}  // namespace ledgerveil::importers
