#include <fmt/format.h>

#include "cli/books/arguments.hpp"
#include "cli/books/commands.hpp"
#include "cli/ledger/arguments.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "publish/publish.hpp"
#include "vault/choices/stated_balances.hpp"
#include "vault/store/accounts.hpp"

namespace ledgerveil::cli {
namespace {

vault::Consolidated consolidated_in(const vault::Vault& vault) {
  return vault::consolidate(vault, vault::load_bank_records(vault));
}

int add_account(const Invocation& invocation) {
  const std::string name = public_words(*invocation.value("NAME"), "An account's name");
  const std::optional<Currency> currency = currency_argument(invocation);
  vault::Vault vault = vault::Vault::open(invocation.home);
  const std::vector<vault::AccountRecord> accounts = vault::load_accounts(vault);
  const vault::AccountRecord* same = vault::find_account(accounts, name);
  if (same != nullptr && !text::equal_ignoring_case(same->name, name)) same = nullptr;
  // One that was emptied or removed is still in the vault, and gets its name back.
  if (same != nullptr && consolidated_in(vault).coverage.contains(same->id)) {
    throw Failure("An account has that name. `ledgerveil accounts balance` states its value.");
  }
  vault::AccountRecord account = same != nullptr ? *same : vault::AccountRecord();
  account.name = name;
  account.is_named_by_owner = true;
  account.type = account_type_argument(invocation).value();
  account.currency = currency ? *currency : usual_currency(vault);
  vault::mark_as_added(vault, vault::store_account(vault, account));
  publish::commit(vault);
  print_line(fmt::format(
      "Added {}, of type {}, in {}. State its value with `ledgerveil accounts balance`.", name,
      name_of(account.type), account.currency.code()));
  return kSuccess;
}

int remove_account(const Invocation& invocation) {
  vault::Vault vault = existing_vault(invocation);
  const vault::AccountRecord account = known_account(vault, *invocation.value("ACCOUNT"));
  const bool was_added = vault::load_added_accounts(vault).contains(account.id);
  vault::unmark_as_added(vault, account.id);
  if (!was_added || consolidated_in(vault).coverage.contains(account.id)) {
    throw Failure(
        "Only an account that you added, and that has no statement, can be removed. `ledgerveil "
        "undo` takes back an import.");
  }
  publish::commit(vault, publish::Change::kHidesSomething);
  print_line(fmt::format("Removed {} and its stated balances.", account.name));
  return kSuccess;
}

// Those of accounts that were merged into it too.
std::vector<vault::OwnersBalance> balances_of(const vault::Vault& vault, vault::AccountId account) {
  const vault::Consolidated consolidated = consolidated_in(vault);
  std::vector<vault::OwnersBalance> balances = vault::load_owners_balances(vault);
  std::erase_if(balances, [&](const vault::OwnersBalance& stated) {
    return consolidated.current_account(stated.account) != account;
  });
  return balances;
}

int list_balances(const Invocation& invocation) {
  const vault::Vault vault = vault::Vault::open_to_read(invocation.home);
  const vault::AccountRecord account = known_account(vault, *invocation.value("ACCOUNT"));
  Table table({{"Date"}, {"Balance", Align::kRight}});
  json::Array items;
  for (const vault::OwnersBalance& stated : balances_of(vault, account.id)) {
    const auto& [date, amount] = stated.balance;
    table.add({date.iso(), amount.grouped(account.currency)});
    items.emplace_back(
        json::Object{{"date", date.iso()}, {"balance", amount.decimal(account.currency)}});
  }
  print_list(invocation.has("--json"), "balances", std::move(items), table,
             "You have stated no balance for that account.");
  return kSuccess;
}

std::string remove_balance(vault::Vault& vault, const vault::AccountRecord& account, Date day) {
  std::size_t count = 0;
  for (const vault::OwnersBalance& stated : balances_of(vault, account.id)) {
    if (stated.balance.date != day) continue;
    vault::remove_owners_balance(vault, stated.account, day);
    ++count;
  }
  if (count == 0) throw Failure("You stated no balance for that account on that day.");
  return fmt::format("Removed the balance of {} on {}.", account.name, day.iso());
}

std::string store_balance(vault::Vault& vault, const vault::AccountRecord& account, Date day,
                          Money amount) {
  if (account.type == AccountType::kLoan && amount.is_in()) {
    throw Failure(
        fmt::format("What is owed is negative: write {}. Money that is owed to you is an account "
                    "of type asset.",
                    (-amount).decimal(account.currency)));
  }
  vault::store_owners_balance(vault, {account.id, {day, amount}});
  const bool is_credit = account.type == AccountType::kCard && amount.is_in();
  return fmt::format("{} stood at {} {} at the end of {}.{}", account.name,
                     amount.grouped(account.currency), account.currency.code(), day.iso(),
                     is_credit ? " That is in your favour: what you owe is negative." : "");
}

int state_balance(const Invocation& invocation) {
  const std::optional<std::string> amount = invocation.value("AMOUNT");
  const std::optional<Date> day = date_argument(invocation, "--date");
  const bool removes = invocation.has("--remove");
  if (!amount && !day && !removes) return list_balances(invocation);
  if (!day || amount.has_value() == removes) {
    throw UsageFailure("Give --date YYYY-MM-DD, and either the balance on that day or --remove.");
  }
  vault::Vault vault = existing_vault(invocation);
  const vault::AccountRecord account = known_account(vault, *invocation.value("ACCOUNT"));
  const std::string outcome =
      amount ? store_balance(vault, account, *day, signed_amount_in(account.currency, *amount))
             : remove_balance(vault, account, *day);
  publish::commit(vault);
  print_line(outcome);
  return kSuccess;
}

}  // namespace

void add_stated_account_commands(Commands& commands) {
  const Option account = required_argument("ACCOUNT", "Its name");
  Option type = account_type_option();
  type.is_required = true;
  commands.push_back({"accounts add",
                      "Add something that has no statement, such as a house or a loan",
                      "ledgerveil accounts add house --type asset",
                      {required_argument("NAME", "Its name, which the model will see"), type,
                       currency_option("Its currency, if not the ledger's usual one")},
                      add_account});
  commands.push_back({"accounts balance",
                      "State an account's value on a day, or list what you stated",
                      "ledgerveil accounts balance house 410000 --date 2026-03-31",
                      {account,
                       {"AMOUNT", "", "At the end of that day; what is owed is negative"},
                       {"--date", "YYYY-MM-DD", "The day"},
                       {"--remove", "", "Delete that day's balance"},
                       json_option()},
                      state_balance});
  commands.push_back({"accounts remove",
                      "Remove an account that you added",
                      "ledgerveil accounts remove house",
                      {account},
                      remove_account});
}

}  // namespace ledgerveil::cli
