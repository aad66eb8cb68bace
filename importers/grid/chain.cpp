#include "importers/grid/chain.hpp"

#include <array>
#include <cstdint>

namespace ledgerveil::importers::grid {
namespace {

// Unsigned, so that a column of long references wraps round instead of overflowing.
std::uint64_t bits_of(Decimal value) { return static_cast<std::uint64_t>(value.millionths()); }

}  // namespace

Chain fit_chain(std::span<const Step> steps, std::optional<bool> newest_first) {
  std::array<Chain, 4> ways = {{{},
                                {.newest_first = true},
                                {.is_opposed = true},
                                {.newest_first = true, .is_opposed = true}}};
  const Step* last = nullptr;
  std::uint64_t between = 0;
  for (const Step& step : steps) {
    if (!step.balance) {
      between += bits_of(step.amount);
      continue;
    }
    for (Chain& way : ways) {
      if (last == nullptr) break;
      const std::uint64_t moved = between + bits_of(way.newest_first ? last->amount : step.amount);
      const std::uint64_t rise = bits_of(*step.balance) - bits_of(*last->balance);
      if (moved == 0 && rise == 0) continue;
      ++way.links;
      if (moved == (way.newest_first == way.is_opposed ? rise : 0 - rise)) ++way.held;
    }
    last = &step;
    between = 0;
  }

  Chain best = ways.front();
  for (const Chain& way : ways) {
    const bool suits_dates = way.newest_first == newest_first && best.newest_first != newest_first;
    if (way.held > best.held || (way.held == best.held && suits_dates)) best = way;
  }
  // A balance from before each row looks just like an opposed one that runs the other way.
  if (best.is_opposed && newest_first && best.newest_first != *newest_first) {
    best = {best.links, best.held, *newest_first, false, true};
  }
  return best;
}

}  // namespace ledgerveil::importers::grid
