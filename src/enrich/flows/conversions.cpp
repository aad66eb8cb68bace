#include "enrich/flows/conversions.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr int kMostDaysToConvert = 4;
constexpr std::size_t kMostLegsTried = 64;

// The numbers in a text: "EUR 1.582,50 AT 1.1650".
void add_numbers(std::string_view field, std::vector<Decimal>& numbers) {
  while (!field.empty()) {
    const std::size_t length = std::min(field.find_first_not_of("0123456789.,'"), field.size());
    std::string_view written = field.substr(0, length);
    field.remove_prefix(std::min(length + 1, field.size()));
    while (!written.empty() && !text::is_digit(written.back())) written.remove_suffix(1);
    // Either mark may group thousands or open the decimals, so both readings are kept.
    const std::size_t mark = written.find_last_of(".,");
    std::string whole;
    std::string marked;
    for (std::size_t at = 0; at < written.size(); ++at) {
      if (text::is_digit(written[at])) whole += written[at];
      if (text::is_digit(written[at]) || at == mark) marked += at == mark ? '.' : written[at];
    }
    if (const auto number = Decimal::parse(marked)) numbers.push_back(*number);
    if (mark == std::string_view::npos || written.size() - mark != 4) continue;
    if (const auto number = Decimal::parse(whole)) numbers.push_back(*number);
  }
}

struct ForeignLeg {
  Row row = 0;
  Currency currency;
  Money size;
  bool is_sure = false;
  bool is_conversion = false;
  vault::AccountId named_account = 0;
  std::string text;
  std::vector<Decimal> numbers;
  bool has_currency_sign = false;
};

ForeignLeg foreign_leg(const Workings& work, Row row) {
  const vault::Descriptor& descriptor = work.ledger.descriptor_of(work.entry(row));
  ForeignLeg leg{row,
                 work.account(row).currency,
                 work.moved(row).abs(),
                 work.chances[row] >= TransferChance::kSure,
                 work.clue(row).activity == Activity::kConversion,
                 work.named_account(row),
                 std::string(descriptor.name) + " " + std::string(descriptor.memo)};
  add_numbers(leg.text, leg.numbers);
  for (const std::string_view sign : {"$", "£", "€"})
    leg.has_currency_sign |= text::contains(leg.text, sign);
  return leg;
}

// Whether `leg` gives the other's amount beside its currency, or the rate that leads to it.
bool quotes(const ForeignLeg& leg, const ForeignLeg& other) {
  constexpr double kRoundingOfRate = 1e-4;
  constexpr std::int64_t kMillion = 1'000'000;
  const auto major = [](const ForeignLeg& of) {
    return static_cast<double>(of.size.minor()) / static_cast<double>(of.currency.scale());
  };
  const double ratio = major(other) / major(leg);
  return std::any_of(leg.numbers.begin(), leg.numbers.end(), [&](Decimal number) {
    if (number.fits(other.currency) && number.in(other.currency) == other.size) {
      return text::contains(leg.text, other.currency.code()) || leg.has_currency_sign;
    }
    const double rate = static_cast<double>(number.millionths()) / kMillion;
    return number.millionths() % kMillion != 0 &&
           std::min(std::abs(rate / ratio - 1), std::abs(rate * ratio - 1)) < kRoundingOfRate;
  });
}

// From the best to none.
enum class Evidence : std::uint8_t { kQuotedByBoth, kQuoted, kNamedAccount, kWording, kNone };

Evidence evidence(const Workings& work, const ForeignLeg& out, const ForeignLeg& in) {
  const int quotations = (quotes(out, in) ? 1 : 0) + (quotes(in, out) ? 1 : 0);
  const bool is_one_name = work.have_one_party(out.row, in.row);
  const auto is_nameless = [&](const ForeignLeg& leg) {
    return leg.is_sure || work.party(leg.row).nature == Nature::kGeneric;
  };
  if (quotations == 2) return Evidence::kQuotedByBoth;
  if (quotations == 1 && (is_one_name || is_nameless(out) || is_nameless(in)))
    return Evidence::kQuoted;
  // Without an amount to go by, the other leg must at least name no one else.
  const auto leads_to = [&](const ForeignLeg& leg, const ForeignLeg& other) {
    return leg.named_account == work.entry(other.row).account &&
           (is_one_name || is_nameless(other));
  };
  if (leads_to(out, in) || leads_to(in, out)) return Evidence::kNamedAccount;
  const bool is_same_day = work.entry(out.row).date == work.entry(in.row).date;
  return is_same_day && out.is_sure && in.is_sure && (out.is_conversion || in.is_conversion)
             ? Evidence::kWording
             : Evidence::kNone;
}

void pair_linked_conversions(Workings& work) {
  for (const auto& [link, rows] : linked_rows(work)) {
    std::vector<Row> outs;
    std::vector<Row> ins;
    for (const Row row : rows) {
      if (work.clue(row).activity != Activity::kConversion ||
          work.chances[row] < TransferChance::kSure)
        continue;
      (work.moved(row).is_in() ? ins : outs).push_back(row);
    }
    for (std::size_t at = 0; at < std::min(outs.size(), ins.size()); ++at) {
      if (work.entry(outs[at]).account != work.entry(ins[at]).account) work.pair(outs[at], ins[at]);
    }
  }
}

}  // namespace

std::vector<Match> pair_conversions(Workings& work) {
  const auto& accounts = work.ledger.accounts;
  const auto is_foreign = [&](const vault::Account& account) {
    return account.currency != accounts.front().currency;
  };
  if (std::none_of(accounts.begin(), accounts.end(), is_foreign)) return {};
  pair_linked_conversions(work);

  std::vector<ForeignLeg> outs;
  std::map<Currency, std::vector<ForeignLeg>> ins;
  for (Row row = 0; row < work.size(); ++row) {
    if (work.chances[row] == TransferChance::kNever || work.moved(row).is_zero()) continue;
    (work.moved(row).is_in() ? ins[work.account(row).currency] : outs)
        .push_back(foreign_leg(work, row));
  }
  struct Pairing {
    Evidence evidence = Evidence::kNone;
    int days = 0;
    Row out = 0;
    Row in = 0;
    auto operator<=>(const Pairing&) const = default;
  };
  std::vector<Pairing> pairings;
  for (const ForeignLeg& out : outs) {
    const auto days_to = [&](const ForeignLeg& in) {
      return work.entry(in.row).date - work.entry(out.row).date;
    };
    for (const auto& [currency, legs] : ins) {
      if (currency == out.currency) continue;
      auto in = std::partition_point(legs.begin(), legs.end(),
                                     [&](const ForeignLeg& leg) { return days_to(leg) < -1; });
      for (std::size_t tried = 0; in != legs.end() && tried < kMostLegsTried; ++in, ++tried) {
        if (days_to(*in) > kMostDaysToConvert) break;
        const Evidence found = evidence(work, out, *in);
        // Of several in the same amounts, the first sent is the first to arrive.
        const int days = found == Evidence::kQuotedByBoth ? 0 : std::abs(days_to(*in));
        if (found != Evidence::kNone) pairings.push_back({found, days, out.row, in->row});
      }
    }
  }
  std::sort(pairings.begin(), pairings.end());
  std::vector<Match> proven;
  std::vector<Match> likely;
  for (const Pairing& pairing : pairings) {
    (pairing.evidence <= Evidence::kQuoted ? proven : likely).push_back({pairing.out, pairing.in});
  }
  pair_if_free(work, proven);
  return likely;
}

void pair_if_free(Workings& work, std::span<const Match> matches) {
  for (const auto [out, in] : matches) {
    if (work.chances[out] != TransferChance::kNever && work.chances[in] != TransferChance::kNever)
      work.pair(out, in);
  }
}

}  // namespace ledgerveil::enrich
