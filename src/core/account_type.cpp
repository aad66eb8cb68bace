#include "core/account_type.hpp"

#include <array>

namespace ledgerveil {
namespace {

struct Names {
  std::string_view name;
  std::string_view noun;
};

constexpr std::array<Names, 9> kNames = {{
    {"unknown", "Account"},
    {"checking", "Checking"},
    {"savings", "Savings"},
    {"credit_card", "Card"},
    {"loan", "Loan"},
    {"investment", "Investment"},
    {"cash", "Cash"},
    {"wallet", "Wallet"},
    {"asset", "Asset"},
}};

}  // namespace

std::string_view name_of(AccountType type) { return kNames[static_cast<std::size_t>(type)].name; }
std::string_view noun_of(AccountType type) { return kNames[static_cast<std::size_t>(type)].noun; }

std::optional<AccountType> parse_account_type(std::string_view name) {
  for (std::size_t index = 0; index < kNames.size(); ++index) {
    if (kNames[index].name == name) return static_cast<AccountType>(index);
  }
  return std::nullopt;
}

}  // namespace ledgerveil
