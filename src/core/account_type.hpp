#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ledgerveil {

enum class AccountType : std::uint8_t {
  kUnknown,
  kChecking,
  kSavings,
  kCard,
  kLoan,
  kInvestment,
  kCash,
  kWallet,  // A payment service, such as PayPal or Stripe.
  kAsset,   // Something of value that has no statement, such as a house.
};

// unknown, checking, savings, credit_card, loan, investment, cash, wallet or asset.
[[nodiscard]] std::string_view name_of(AccountType type);
[[nodiscard]] std::optional<AccountType> parse_account_type(std::string_view name);
// What an account without a name is called, before its number: "Checking".
[[nodiscard]] std::string_view noun_of(AccountType type);

}  // namespace ledgerveil
