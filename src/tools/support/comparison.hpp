// The one earlier period that a range is compared with, and the calendar periods within a range.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/date.hpp"
#include "json/value.hpp"
#include "tools/support/scope.hpp"

namespace ledgerveil::tools {

struct Baseline {
  Period days;
  bool is_year_before = false;  // Otherwise it is the like period just before.
};

// The same days a year earlier, as far as the data has got in `period`.
[[nodiscard]] Period year_before(const Scope& scope, Period period);

// A year that is still running gets the same days of the year before, as does any period under the
// argument `compare`. Empty if the baseline has no data, or would overlap the period.
[[nodiscard]] std::optional<Baseline> baseline_for(Scope& scope, Period period,
                                                   const json::Value& arguments);

// `from`, `to`, `basis` and `complete`.
[[nodiscard]] json::Object describe(const Scope& scope, const Baseline& baseline);

// Runs `read`, which adds up days that are only compared with. A rate that is missing there takes
// away the comparison, with a note, and not the answer.
void read_for_comparison(Scope& scope, const std::function<void()>& read);

struct CalendarPeriod {
  std::string name;  // 2026-03, 2026-Q1 or 2026.
  Period days;       // Those within the range.
  bool is_complete = false;
};

// The name of the `unit` (month, quarter or year) that holds a month, given as YYYY-MM.
[[nodiscard]] std::string calendar_name(std::string_view month, std::string_view unit);

// Those that have data, oldest first.
[[nodiscard]] std::vector<CalendarPeriod> calendar_periods(const Scope& scope, Period range,
                                                           std::string_view unit);

}  // namespace ledgerveil::tools
