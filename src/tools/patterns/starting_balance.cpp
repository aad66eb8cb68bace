#include "tools/patterns/starting_balance.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <vector>

#include "analysis/unscheduled.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::size_t kAccountsInANote = 5;

// By account: the rows that came after its balance was stated.
std::vector<Money> movements_since_stated(const Scope& scope, const analysis::History& history) {
  std::vector<Money> sums(scope.accounts().size());
  for (const analysis::Entry& entry : history.entries) {
    const std::optional<Date>& stated = scope.accounts()[entry.account].balance_date;
    if (stated && entry.date > *stated) sums[entry.account] += entry.amount;
  }
  return sums;
}

}  // namespace

std::optional<Money> starting_balance(Scope& scope, const analysis::History& history,
                                      const json::Value& arguments) {
  if (const json::Value& given = arguments["starting_balance"]; !given.is_null()) {
    scope.note("The starting balance is the one given, taken to be at the end of `as_of`.");
    return decimal_argument(scope, given, "starting_balance");
  }
  const std::vector<Money> since = movements_since_stated(scope, history);
  Money sum;
  bool has_bank = false;
  std::vector<std::string> unknown_banks;
  std::vector<std::string> left_out;
  for (std::size_t index = 0; index < since.size(); ++index) {
    const Account& account = scope.accounts()[index];
    const bool is_bank = account.type != AccountType::kCard && account.type != AccountType::kCash &&
                         account.type != AccountType::kWallet;
    const bool is_in_play = analysis::is_in_play(history.accounts[index], history.as_of);
    if (is_in_play && account.balance) {
      sum += *account.balance + since[index];
      has_bank = has_bank || is_bank;
    } else {
      (is_in_play && is_bank ? unknown_banks : left_out).push_back(account.name);
    }
  }
  if (!has_bank || !unknown_banks.empty()) {
    scope.note(fmt::format(
        "No balance is stated for {}, so balances, runway and verdict are unknown. Pass "
        "`starting_balance`, or state one with `ledgerveil accounts balance` in a terminal.",
        unknown_banks.empty() ? "any bank account" : listed(unknown_banks, kAccountsInANote)));
    return std::nullopt;
  }
  if (!left_out.empty()) {
    scope.note(fmt::format(
        "The starting balance leaves out loans, investments, assets, closed accounts and any with "
        "no stated balance: {}.",
        listed(left_out, kAccountsInANote)));
  }
  return sum;
}

}  // namespace ledgerveil::tools
