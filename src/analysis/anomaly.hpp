// Something in the history that deserves a look. Each kind has a file of its own, and each would
// rather stay quiet than cry wolf. docs/patterns.md gives the rules.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analysis/history.hpp"
#include "analysis/recurring.hpp"

namespace ledgerveil::analysis {

enum class AnomalyType : std::uint8_t {
  kDoubleBilling,
  kHighBill,
  kLargeFirstPayment,
  kMissedPayment,
  kCategorySpike
};

enum class Severity : std::uint8_t { kHigh, kMedium, kLow };

struct Anomaly {
  AnomalyType type = AnomalyType::kDoubleBilling;
  Severity severity = Severity::kMedium;
  Date date;     // Of the row, the missed due date, or the month's first day.
  Money amount;  // What was paid, or spent in the month. Positive, like `usual`.
  Money usual;   // Zero where nothing should have been paid.
  // The row in question comes first: for a missed payment, the one before it. A spike has its
  // largest rows.
  std::vector<const Entry*> evidence;
  const Series* series = nullptr;
  std::optional<double> z_score;  // Of a spike, unless the earlier months were all equal.
  int months_compared = 0;
  std::optional<std::uint32_t> spiking_category;  // Its largest row may be mostly in another.
  bool is_refunded = false;                       // Of a double billing.

  [[nodiscard]] const Entry& subject() const { return *evidence.front(); }
  [[nodiscard]] std::uint32_t category() const {
    return spiking_category.value_or(subject().category);
  }
  [[nodiscard]] Money at_stake() const { return (amount - usual).abs(); }
};

[[nodiscard]] std::vector<Anomaly> find_double_billing(const Patterns& patterns);
[[nodiscard]] std::vector<Anomaly> find_high_bills(const Patterns& patterns);
[[nodiscard]] std::vector<Anomaly> find_large_first_payments(const Patterns& patterns);
[[nodiscard]] std::vector<Anomaly> find_missed_payments(const Patterns& patterns);

// The four above together.
[[nodiscard]] std::vector<Anomaly> find_payment_anomalies(const Patterns& patterns);

// Fewer earlier months than this give no z-score.
inline constexpr int kFewestMonthsCompared = 5;

// Compares each month with up to twelve of the `complete` months before it, which are in order.
// A month that is not complete can be flagged, since more rows would only add to it.
[[nodiscard]] std::vector<Anomaly> find_category_spikes(const Patterns& patterns,
                                                        std::span<const Month> complete,
                                                        double z_threshold);

// By severity, then by the money at stake, then newest first.
void rank(std::vector<Anomaly>& anomalies);

}  // namespace ledgerveil::analysis
