#include "vault/account_number.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "core/text.hpp"
#include "vault/mask.hpp"

namespace ledgerveil::vault {
namespace {

constexpr std::string_view kEuroCountries =
    "AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM XK";
// ISO 4217 starts a national currency's code with its country's.
constexpr std::string_view kNationalCurrencies =
    "AED ARS AUD BRL CAD CHF CLP CNY COP CZK DKK EGP GBP HKD HUF IDR ILS INR ISK JPY KES KRW MXN "
    "MYR NGN NOK NZD PEN PHP PKR PLN RON RSD RUB SAR SEK SGD THB TRY TWD UAH USD VND ZAR";

// Where a country's IBAN has the local number, counting from the country's letters. Elsewhere it is
// all that follows the check digits.
struct IbanLayout {
  std::string_view countries;
  std::size_t start;
  std::size_t length;
  std::size_t code_length = 0;  // Of the bank's code just before it, where files give that too.
};

constexpr IbanLayout kSortCodeLayout = {"GB IE", 14, 8, 6};
constexpr IbanLayout kBankleitzahlLayout = {"DE", 12, 10, 8};
constexpr std::array<IbanLayout, 8> kIbanLayouts = {{kSortCodeLayout,
                                                     kBankleitzahlLayout,
                                                     {"NL DK", 8, 10},
                                                     {"AT CH LI", 9, 12},
                                                     {"CZ SK SE", 14, 10},
                                                     {"ES", 14, 10},
                                                     {"FR MC", 14, 11},
                                                     {"IT SM", 15, 12}}};

std::string letters_and_digits(std::string_view written) {
  std::string plain;
  std::copy_if(written.begin(), written.end(), std::back_inserter(plain), text::is_alphanumeric);
  return text::upper_ascii(plain);
}

bool is_all_digits(std::string_view plain) {
  return std::all_of(plain.begin(), plain.end(), text::is_digit);
}

struct LocalNumber {
  std::string code;
  std::string number;
};

LocalNumber within_iban(const std::string& iban) {
  for (const auto& [countries, start, length, code_length] : kIbanLayouts) {
    if (!text::contains(countries, iban.substr(0, 2)) || iban.size() <= start) continue;
    return {iban.substr(start - code_length, code_length), iban.substr(start, length)};
  }
  return {"", iban.substr(4)};
}

LocalNumber local_number_of(std::string_view written, std::string_view bank_id) {
  const std::string plain = letters_and_digits(written);
  if (is_iban(plain)) return within_iban(plain);
  LocalNumber local = {letters_and_digits(bank_id), plain};
  const std::size_t slash = written.find('/');
  if (slash != std::string_view::npos && slash >= kSortCodeLayout.code_length &&
      written.size() > slash + 4) {
    local = {letters_and_digits(written.substr(0, slash)),
             letters_and_digits(written.substr(slash + 1))};
  } else if (plain.size() == kSortCodeLayout.code_length + kSortCodeLayout.length &&
             is_all_digits(plain)) {
    local = {plain.substr(0, kSortCodeLayout.code_length),
             plain.substr(kSortCodeLayout.code_length)};
  }
  for (const IbanLayout& layout : {kSortCodeLayout, kBankleitzahlLayout}) {
    if (local.code.size() == layout.code_length && local.number.size() <= layout.length &&
        !local.number.empty() && is_all_digits(local.code + local.number)) {
      return {local.code, std::string(layout.length - local.number.size(), '0') + local.number};
    }
  }
  return {"", local.number};
}

}  // namespace

AccountNumber AccountNumber::of(std::string_view number, std::string_view bank_id,
                                const Hasher& hasher) {
  const auto [code, local] = local_number_of(number, bank_id);
  return {hasher.of_number(number), hasher.of_number(local),
          code.empty() ? 0 : hasher.of_number(code + local), last_four_digits(number),
          static_cast<int>(std::count_if(number.begin(), number.end(), text::is_digit))};
}

bool AccountNumber::is_other_form_of(const AccountNumber& other) const {
  if (routed != 0 && other.routed != 0) return routed == other.routed;
  // Where both have a bank's code in them, it is that which differs.
  const bool one_is_bare = hash == local || other.hash == other.local;
  return local != 0 && local == other.local && one_is_bare && !is_partial() && !other.is_partial();
}

std::optional<Currency> currency_of_country(std::string_view country) {
  for (const std::string_view member : text::split(kEuroCountries, ' ')) {
    if (member == country) return Currency::parse("EUR");
  }
  for (const std::string_view code : text::split(kNationalCurrencies, ' ')) {
    if (code.substr(0, 2) == country) return Currency::parse(code);
  }
  return std::nullopt;
}

std::optional<Currency> currency_of_iban(std::string_view number) {
  const std::string plain = letters_and_digits(number);
  return is_iban(plain) ? currency_of_country(plain.substr(0, 2)) : std::nullopt;
}

}  // namespace ledgerveil::vault
