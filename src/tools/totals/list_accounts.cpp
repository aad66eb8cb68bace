#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "tools/support/output.hpp"
#include "tools/support/scope.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kAccountsMethod =
    "A balance is a statement's or the owner's, as of its own date and in its account's currency; "
    "money owed is negative. A gap is a run of days between statements that none covers. "
    "Reconciliation "
    "sets the rows against the stated balances. `currency` is the other tools' default.";

json::Array latest_gaps(const Account& account) {
  json::Array gaps;
  const std::span<const Period> all = account.gaps;
  for (const Period gap : all.last(std::min(all.size(), limits::kListedGaps))) {
    gaps.emplace_back(json::Object{{"from", gap.from.iso()}, {"to", gap.to.iso()}});
  }
  return gaps;
}

json::Value describe(const Account& account) {
  const std::optional<Period>& covered = account.covered;
  return json::Object{{"name", account.name},
                      {"type", name_of(account.type)},
                      {"currency", account.currency.code()},
                      {"balance", money_json(account.balance, account.currency)},
                      {"as_of", date_json(account.balance_date)},
                      {"covered_from", covered ? date_json(covered->from) : json::Value()},
                      {"covered_to", covered ? date_json(covered->to) : json::Value()},
                      {"transaction_count", account.transaction_count},
                      {"gaps", latest_gaps(account)},
                      {"reconciliation", account.reconciliation},
                      {"unexplained", money_json(account.unexplained, account.currency)}};
}

std::vector<std::string> caveats(const std::vector<Account>& accounts) {
  std::vector<std::string> notes;
  const auto note_those = [&](std::string_view sentence, bool (*applies)(const Account&)) {
    std::vector<std::string> names;
    for (const Account& account : accounts) {
      if (applies(account)) names.push_back(account.name);
    }
    if (names.empty()) return;
    notes.push_back(fmt::format("{}: {}.", sentence, listed(names, limits::kNamesInANote)));
  };
  note_those("No balance is stated, so it is unknown and not zero",
             [](const Account& account) { return !account.balance; });
  note_those("Days are missing, and importing their statements would fill them",
             [](const Account& account) { return !account.gaps.empty(); });
  note_those("Only the latest gaps are listed, and the table `gaps` has them all",
             [](const Account& account) { return account.gaps.size() > limits::kListedGaps; });
  note_those(
      "An import skipped rows, so totals may be short on the days in the table `skipped_rows`",
      [](const Account& account) { return !account.skipped.empty(); });
  note_those("The rows do not add up to the stated balances, so some may be missing",
             [](const Account& account) { return account.reconciliation == "differs"; });
  return notes;
}

}  // namespace

json::Value list_accounts(const gate::View& view, const json::Value& /*arguments*/) {
  const std::vector<Account> accounts = read_accounts(view);
  std::vector<std::string> notes = caveats(accounts);
  json::Array items;
  std::optional<Date> as_of;
  for (const Account& account : accounts) {
    items.push_back(describe(account));
    if (account.covered && as_of < account.covered->to) as_of = account.covered->to;
  }
  const std::size_t dropped = cut_to_fit(items);
  if (dropped > 0) {
    notes.push_back(fmt::format("{} did not fit. The table `accounts` has them all.",
                                text::counted(dropped, "account")));
  }
  const std::vector<CurrencyInUse> currencies = currencies_in_use(view);
  return json::Object{
      {"accounts", std::move(items)},
      {"truncated", dropped > 0},
      {"currency", currencies.empty() ? json::Value() : currencies.front().currency.code()},
      {"as_of", date_json(as_of)},
      {"method", kAccountsMethod},
      {"notes", notes}};
}

}  // namespace ledgerveil::tools
