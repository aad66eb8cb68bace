#include "tools/support/exchange.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/support/cells.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

// Central banks publish none over a long holiday, which is shorter than this.
constexpr int kOldRateDays = 7;

}  // namespace

Exchange::Exchange(const gate::View& view, Currency target)
    : target_(target),
      latest_(view.query("SELECT rate_date, numerator, denominator FROM rates WHERE base = ?1"
                         " AND quote = ?2 AND rate_date <= ?3 ORDER BY rate_date DESC LIMIT 1")) {}

Money Exchange::convert(Money amount, Currency from, Date day) {
  if (from == target_ || amount.is_zero()) return amount;
  auto known = quotes_.find({from, day});
  if (known == quotes_.end()) known = quotes_.emplace(std::pair(from, day), find(from, day)).first;
  return converted(amount, from, target_, known->second.first, known->second.second);
}

std::optional<Exchange::Quote> Exchange::between(Currency from, Currency to, Date day) {
  std::optional<Quote> best;
  for (const auto& [base, quote] : {std::pair(from, to), std::pair(to, from)}) {
    if (!latest_.bind(base.code(), quote.code(), day.iso()).step()) continue;
    const Rate rate{latest_.integer(1), latest_.integer(2)};
    const Date date = date_at(latest_, 0);
    if (!best || date > best->date) best = Quote{date, base == from ? rate : rate.inverse(), {}};
  }
  return best;
}

Exchange::Quote Exchange::find(Currency from, Date day) {
  const Currency euro = Currency::parse("EUR").value();
  std::optional<Quote> best = between(from, target_, day);
  const std::optional<Quote> to_euro = between(from, euro, day);
  const std::optional<Quote> from_euro = between(euro, target_, day);
  if (to_euro && from_euro) {
    const Date date = std::min(to_euro->date, from_euro->date);
    if (!best || date > best->date) best = Quote{date, to_euro->first, from_euro->first};
  }
  if (best) return *best;
  throw MissingRate(fmt::format(
      "There is no rate from {0} to {1} on or before {2}. To add one, run `ledgerveil rates import "
      "FILE` in a terminal with the ECB's eurofxref-hist.csv, or `ledgerveil rates set {0} {1} "
      "RATE "
      "--date {2}`. Without `convert_to`, currencies stay apart.",
      from.code(), target_.code(), day.iso()));
}

std::vector<std::string> Exchange::notes() const {
  std::map<Currency, Period> oldest;  // From a rate's date to the day that it was used for.
  for (const auto& [use, quote] : quotes_) {
    const Period age{quote.date, use.second};
    Period& worst = oldest.try_emplace(use.first, age).first->second;
    if (age.length_days() > worst.length_days()) worst = age;
  }
  std::vector<std::string> codes;
  std::vector<std::string> notes;
  for (const auto& [currency, age] : oldest) {
    codes.emplace_back(currency.code());
    if (age.to - age.from <= kOldRateDays) continue;
    notes.push_back(fmt::format(
        "An old rate was used for {}: that of {} for {}, {} days later. `ledgerveil rates` adds "
        "newer ones.",
        currency.code(), age.from.iso(), age.to.iso(), age.to - age.from));
  }
  if (!codes.empty()) {
    notes.insert(notes.begin(),
                 fmt::format("Amounts in {} are converted to {}, each at the latest rate on or "
                             "before its date.",
                             listed(codes), target_.code()));
  }
  return notes;
}

}  // namespace ledgerveil::tools
