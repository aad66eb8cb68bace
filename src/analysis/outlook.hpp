// What a forecast does to a balance, day by day. Unscheduled flows are spread evenly over a month.
#pragma once

#include <cstdint>
#include <optional>

#include "analysis/forecast.hpp"

namespace ledgerveil::analysis {

// Fixed costs are the recurring items, other spend in fixed-cost categories, and transfers.
enum class CostsCovered : std::uint8_t { kAll, kFixedOnly, kNotFixed };

struct Outlook {
  CostsCovered verdict = CostsCovered::kAll;
  Money lowest;
  Date lowest_date;
  std::optional<Date> shortfall_date;
  // Past the forecast's end, it runs on at the steady rate. Empty if the balance is not falling.
  std::optional<double> runway_months;
};

// `balance` is at the end of the day before the forecast starts.
[[nodiscard]] Outlook outlook_from(const Forecast& forecast, Money balance);

// Which costs the whole period's income meets with no help from a balance. It ignores transfers.
[[nodiscard]] CostsCovered income_verdict(const Forecast& forecast);

}  // namespace ledgerveil::analysis
