// What may be kept of an account's number, and what the number says of its country.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/money.hpp"
#include "vault/hasher.hpp"

namespace ledgerveil::vault {

// One account has several numbers: an IBAN holds the bank's code and the number used at home, and
// other formats give those two apart, or joined in one field.
struct AccountNumber {
  KeyedHash hash = 0;    // As the file wrote it.
  KeyedHash local = 0;   // Without the bank's code.
  KeyedHash routed = 0;  // The bank's code and the local number, if both are known.
  std::string last_four;
  int digits = 0;

  [[nodiscard]] static AccountNumber of(std::string_view number, std::string_view bank_id,
                                        const Hasher& hasher);
  // The file showed so little, as in XXXX5559, that only the last four can be compared.
  [[nodiscard]] bool is_partial() const { return digits <= 5; }
  [[nodiscard]] bool is_other_form_of(const AccountNumber& other) const;
};

// By its two capital letters.
[[nodiscard]] std::optional<Currency> currency_of_country(std::string_view country);
// Empty for text that is no IBAN.
[[nodiscard]] std::optional<Currency> currency_of_iban(std::string_view number);

}  // namespace ledgerveil::vault
