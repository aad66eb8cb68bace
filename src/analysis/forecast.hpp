// Future flows: each recurring item on its own date, and the rest projected from history.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "analysis/history.hpp"
#include "analysis/recurring.hpp"

namespace ledgerveil::analysis {

inline constexpr int kFewestDaysToForecast = 28;

struct ScheduledItem {
  Date date;
  Money amount;                           // Money out is negative.
  std::optional<std::uint32_t> merchant;  // Empty for an amount that a scenario adds.
};

struct AddedAmount {
  Money amount;  // Money out is negative.
  Date first;    // A monthly one then falls on this day of each month.
  bool is_monthly = false;
};

// Changes to try in a forecast.
struct Scenario {
  std::vector<AddedAmount> added;
  std::set<std::uint32_t> cancelled;  // Merchants whose series stop.

  [[nodiscard]] bool empty() const { return added.empty() && cancelled.empty(); }
};

// Income and spend are positive.
struct MonthForecast {
  Period period;
  Money recurring_income;
  Money other_income;
  Money recurring_spend;
  Money other_fixed_spend;  // In a fixed-cost category, but in no series.
  Money variable_spend;
  Money added_income;  // This and the next are a scenario's.
  Money added_spend;
  Money transfers;  // Signed.

  [[nodiscard]] Money income() const { return recurring_income + other_income + added_income; }
  [[nodiscard]] Money spend() const {
    return recurring_spend + other_fixed_spend + variable_spend + added_spend;
  }
  [[nodiscard]] Money net() const { return income() - spend(); }
};

struct Forecast {
  // They start the day after the origin, so the first may be part of a month.
  std::vector<MonthForecast> months;
  std::vector<ScheduledItem> items;  // By date.
  // How the balance moves in an average month, with yearly and quarterly items spread out.
  Money steady_change;
  int history_months = 0;
  std::size_t one_offs = 0;
};

// For the rest of the origin's month and `whole_months` more. `series` are as they were known at
// `origin`, and no later row is read. Empty with too little history.
[[nodiscard]] std::optional<Forecast> forecast(const History& history,
                                               std::span<const Series> series, Date origin,
                                               int whole_months, const Scenario& scenario = {});

}  // namespace ledgerveil::analysis
