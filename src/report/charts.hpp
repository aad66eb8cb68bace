// Inline SVG. Across, everything is placed in percent and down in pixels, so a chart fills any
// width while its text keeps its size. Floating point only ever places a mark.
#pragma once

#include <span>

#include "report/html.hpp"
#include "report/report.hpp"

namespace ledgerveil::report {

// Income beside spend for each month. `months` is not empty.
[[nodiscard]] Html monthly_chart(std::span<const MonthFlow> months, Currency currency);
// `months` is not empty.
[[nodiscard]] Html net_worth_chart(std::span<const MonthWorth> months, Currency currency);
// The forecast has at least two balances.
[[nodiscard]] Html forecast_chart(const Forecast& forecast, Currency currency);
// A bar as long as `part` is of `whole`.
[[nodiscard]] Html share_bar(Money part, Money whole);

}  // namespace ledgerveil::report
