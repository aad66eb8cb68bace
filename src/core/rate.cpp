#include "core/rate.hpp"

#include <algorithm>
#include <initializer_list>
#include <limits>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil {
namespace {

__extension__ using Wide = unsigned __int128;

Wide product_of(std::initializer_list<std::int64_t> factors) {
  Wide product = 1;
  for (const std::int64_t factor : factors) {
    if (__builtin_mul_overflow(product, static_cast<Wide>(factor), &product)) {
      throw_amount_overflow();
    }
  }
  return product;
}

}  // namespace

std::optional<Rate> Rate::parse(std::string_view plain) {
  const std::size_t point = std::min(plain.find('.'), plain.size());
  std::string_view whole = plain.substr(0, point);
  std::string_view fraction = plain.substr(std::min(point + 1, plain.size()));
  while (whole.starts_with('0')) whole.remove_prefix(1);
  while (fraction.ends_with('0')) fraction.remove_suffix(1);
  const std::string digits = std::string(whole).append(fraction);
  if (digits.empty() || digits.size() > limits::kRateDigits ||
      !std::all_of(digits.begin(), digits.end(), text::is_digit)) {
    return std::nullopt;
  }
  Rate rate{0, 1};
  for (const char digit : digits) rate.numerator = rate.numerator * 10 + (digit - '0');
  for (std::size_t place = 0; place < fraction.size(); ++place) rate.denominator *= 10;
  return rate;
}

std::string Rate::decimal() const {
  const std::string whole = std::to_string(numerator / denominator);
  const std::string fraction = std::to_string(denominator + numerator % denominator).substr(1);
  return fraction.empty() ? whole : whole + "." + fraction;
}

Money converted(Money amount, Currency from, Currency to, Rate first, Rate second) {
  const Wide top =
      product_of({amount.abs().minor(), first.numerator, second.numerator, to.scale()});
  const Wide bottom = product_of({first.denominator, second.denominator, from.scale()});
  const Wide rest = top % bottom;
  const Wide units = top / bottom + (rest >= bottom - rest ? 1 : 0);
  if (units > static_cast<Wide>(std::numeric_limits<std::int64_t>::max())) throw_amount_overflow();
  const Money size = Money::from_minor(static_cast<std::int64_t>(units));
  return amount.is_out() ? -size : size;
}

}  // namespace ledgerveil
