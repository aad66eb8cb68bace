// Exchange rates as exact fractions, so that converting an amount rounds once and only at the end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/date.hpp"
#include "core/money.hpp"

namespace ledgerveil {

// What one unit of a currency costs in another. Both numbers are positive.
struct Rate {
  std::int64_t numerator = 1;
  std::int64_t denominator = 1;

  // Reads digits[.digits] above zero, within the limit on digits. The denominator is a power of 10.
  [[nodiscard]] static std::optional<Rate> parse(std::string_view plain);
  // As it was parsed, without trailing zeros.
  [[nodiscard]] std::string decimal() const;
  [[nodiscard]] Rate inverse() const { return {denominator, numerator}; }
};

struct DatedRate {
  Currency base;
  Currency quote;
  Date date;
  Rate rate;  // What one unit of `base` cost in `quote`.
};

// At `first` times `second`, which is how a rate is crossed. Rounds half away from zero.
[[nodiscard]] Money converted(Money amount, Currency from, Currency to, Rate first,
                              Rate second = {});

}  // namespace ledgerveil
