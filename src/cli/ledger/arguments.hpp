// Turns what the owner typed into what the vault holds. Each throws, saying what would do.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "publish/publication.hpp"

namespace ledgerveil::cli {

[[nodiscard]] Option required_argument(std::string_view name, std::string_view help);
[[nodiscard]] Option currency_option(std::string_view help);
[[nodiscard]] Option account_type_option();

[[nodiscard]] std::optional<Currency> currency_argument(const Invocation& invocation);
[[nodiscard]] std::optional<AccountType> account_type_argument(const Invocation& invocation);
[[nodiscard]] std::optional<Date> date_argument(const Invocation& invocation,
                                                std::string_view option);
// From --from and --to, each a day, a month or a year.
[[nodiscard]] DayRange range_argument(const Invocation& invocation);
// Above zero, and exact in the currency.
[[nodiscard]] Money positive_amount(std::string_view typed, Currency currency);
// Words that the model will read: a label or an account's name.
[[nodiscard]] std::string public_words(std::string_view typed, std::string_view what);

[[nodiscard]] std::string known_category(const vault::Vault& vault, std::string_view typed);
[[nodiscard]] vault::AccountRecord known_account(const vault::Vault& vault, std::string_view typed);
// The parties that go by this pseudonym, label or name. There are several only if they share it.
[[nodiscard]] std::vector<std::uint32_t> known_parties(const publish::Publication& publication,
                                                       std::string_view typed);

// For a command that makes no sense without statements.
[[nodiscard]] const Home& existing_home(const Invocation& invocation);
[[nodiscard]] vault::Vault existing_vault(const Invocation& invocation);

// The ledger's currency, else the locale's, else dollars.
[[nodiscard]] Currency usual_currency(const vault::Vault& vault);

}  // namespace ledgerveil::cli
