// Tests amounts against a running balance. Where each balance is the last one plus the amount, the
// columns, the decimal mark and the signs are all borne out at once.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/money.hpp"

namespace ledgerveil::importers::grid {

struct Step {
  Decimal amount;
  std::optional<Decimal> balance;  // Some banks give it only at the end of a day.
};

struct Chain {
  std::size_t links = 0;  // Pairs of balances with a movement between them.
  std::size_t held = 0;
  bool newest_first = false;
  bool is_opposed = false;  // The balance falls by the amount, as a card's debt does.
  bool is_before = false;   // Each balance is that before its row.

  // Exports get filtered and sorted, so half of the links is enough.
  [[nodiscard]] bool holds() const { return held > 0 && 2 * held >= links; }
};

// The best of the ways to read `steps`. `newest_first` is what the dates say, if they say.
[[nodiscard]] Chain fit_chain(std::span<const Step> steps, std::optional<bool> newest_first);

}  // namespace ledgerveil::importers::grid
