// The exchange rates that the owner imported or typed. A typed one is never replaced by a file's.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/date.hpp"
#include "core/rate.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

// Replaces any of that day between the two currencies, either way round.
void store_typed_rate(Vault& vault, const DatedRate& rate);
void store_imported_rates(Vault& vault, std::span<const DatedRate> rates);
// Those between the two currencies, either way round. Returns how many there were.
std::size_t remove_rates(Vault& vault, Currency one, Currency other, DayRange days);

// All that a conversion on one of `days` could use: theirs, and each pair's latest before them.
[[nodiscard]] std::vector<DatedRate> load_rates_for(const Vault& vault, Period days);

struct RateHistory {
  DatedRate latest;
  Date first_day;
  std::size_t count = 0;
  std::size_t typed_count = 0;
};

// One for each pair of currencies.
[[nodiscard]] std::vector<RateHistory> load_rate_histories(const Vault& vault);

}  // namespace ledgerveil::vault
