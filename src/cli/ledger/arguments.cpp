#include "cli/ledger/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/ledger/locale_currency.hpp"
#include "core/environment.hpp"
#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "policy/redact.hpp"
#include "vault/merge/currency.hpp"

namespace ledgerveil::cli {

Option required_argument(std::string_view name, std::string_view help) {
  return {.name = name, .help = help, .is_required = true};
}

Option currency_option(std::string_view help) {
  return {.name = "--currency", .value_name = "CODE", .help = help};
}

Option account_type_option() {
  return {.name = "--type",
          .value_name = "TYPE",
          .help = "What sort of account it is",
          .choices = {"checking", "savings", "credit_card", "loan", "investment", "asset"}};
}

std::optional<Currency> currency_argument(const Invocation& invocation) {
  const std::optional<std::string> code = invocation.value("--currency");
  if (!code) return std::nullopt;
  if (const std::optional<Currency> currency = Currency::parse(*code)) return currency;
  throw UsageFailure("--currency takes an ISO 4217 code, such as USD, EUR or GBP.");
}

std::optional<AccountType> account_type_argument(const Invocation& invocation) {
  return parse_account_type(invocation.value("--type").value_or(""));
}

std::optional<Date> date_argument(const Invocation& invocation, std::string_view option) {
  const std::optional<std::string> typed = invocation.value(option);
  if (!typed) return std::nullopt;
  if (const std::optional<Date> date = Date::parse(*typed)) return date;
  throw UsageFailure(
      fmt::format("{} takes a real date as YYYY-MM-DD, such as 2026-03-14.", option));
}

DayRange range_argument(const Invocation& invocation) {
  const auto days = [&](std::string_view option) -> std::optional<Period> {
    const std::optional<std::string> typed = invocation.value(option);
    if (!typed) return std::nullopt;
    if (const std::optional<Period> period = Period::parse(*typed)) return period;
    throw UsageFailure(fmt::format(
        "{} takes a real date, a month or a year, such as 2026-03-14, 2026-03 or 2026.", option));
  };
  DayRange range;
  if (const auto first = days("--from")) range.from = first->from;
  if (const auto last = days("--to")) range.to = last->to;
  if (range.from && range.to && range.from > range.to) throw UsageFailure("--from is after --to.");
  return range;
}

Money positive_amount(std::string_view typed, Currency currency) {
  const std::optional<Decimal> amount = Decimal::parse(typed);
  if (!amount || *amount <= Decimal()) {
    throw UsageFailure("An amount is a number above zero with no symbol or grouping: 1250.50.");
  }
  if (!amount->fits(currency)) {
    throw UsageFailure(fmt::format("An amount in {} has at most {} decimals.", currency.code(),
                                   currency.decimals()));
  }
  return amount->in(currency);
}

std::string public_words(std::string_view typed, std::string_view what) {
  std::string words = text::one_line(typed);
  if (words.empty() || text::character_count(words) > limits::kPublicNameChars) {
    throw UsageFailure(fmt::format("{} has 1 to {} characters.", what, limits::kPublicNameChars));
  }
  if (!policy::find_digit_runs(words).empty()) {
    throw UsageFailure(
        fmt::format("{} is shown to the model, so it cannot hold a long number.", what));
  }
  if (policy::looks_like_pseudonym(words)) {
    throw UsageFailure(fmt::format("{} cannot look like a pseudonym. Choose other words.", what));
  }
  return words;
}

std::string known_category(const vault::Vault& vault, std::string_view typed) {
  std::vector<std::string> names;
  for (const BuiltInCategory& category : built_in_categories()) names.emplace_back(category.name);
  for (const vault::OwnCategory& own : vault::load_own_categories(vault)) names.push_back(own.name);
  std::string name = text::lower_ascii(text::trim(typed));
  if (std::find(names.begin(), names.end(), name) != names.end()) return name;
  throw Failure(fmt::format(
      "There is no such category. Choose from {}, or make one with `ledgerveil category add NAME`.",
      text::join(names, ", ")));
}

vault::AccountRecord known_account(const vault::Vault& vault, std::string_view typed) {
  const std::vector<vault::AccountRecord> accounts = vault::load_accounts(vault);
  if (const auto* account = vault::find_account(accounts, text::one_line(typed))) return *account;
  if (accounts.empty()) throw Failure("There is no account yet. Run `ledgerveil import FILE`.");
  std::vector<std::string> names;
  names.reserve(accounts.size());
  for (const vault::AccountRecord& account : accounts) names.push_back('"' + account.name + '"');
  throw Failure(fmt::format("There is no such account. Choose from {}.", text::join(names, ", ")));
}

std::vector<std::uint32_t> known_parties(const publish::Publication& publication,
                                         std::string_view typed) {
  const std::vector<std::string> wanted = text::folded_words(typed);
  const auto matching = [&](auto name_of) {
    std::vector<std::uint32_t> found;
    for (std::uint32_t party = 0; party < publication.names.size(); ++party) {
      if (!wanted.empty() && text::folded_words(name_of(party)) == wanted) found.push_back(party);
    }
    return found;
  };
  auto found = matching([&](std::uint32_t party) { return publication.names[party].text.text(); });
  // A pseudonym still names its party after a label or `show` has taken its place.
  if (found.empty() && policy::looks_like_pseudonym(text::trim(typed))) {
    found = matching([&](std::uint32_t party) {
      const vault::PartyId record = publication.names[party].record;
      return record != 0 ? fmt::format("{} {}", wanted.front(), record) : std::string();
    });
  }
  // Finding a party by a guessed name would tell an agent that the guess was right.
  if (found.empty() && !is_run_by_agent()) {
    found = matching([&](std::uint32_t party) { return publication.parties.all[party].name; });
  }
  if (!found.empty()) return found;
  throw Failure(
      "There is no such party. Give its pseudonym, label or name as `ledgerveil review --all` "
      "shows it, in quotes if it has a space.");
}

const Home& existing_home(const Invocation& invocation) {
  if (file_exists(invocation.home.vault_file())) return invocation.home;
  throw Failure("There is no ledger yet. Import a statement with `ledgerveil import FILE`.");
}

vault::Vault existing_vault(const Invocation& invocation) {
  return vault::Vault::open(existing_home(invocation));
}

Currency usual_currency(const vault::Vault& vault) {
  const std::optional<Currency> currency = vault::ledger_currency(vault::load_bank_records(vault));
  return currency ? *currency : locale_currency().value_or(Currency());
}

}  // namespace ledgerveil::cli
