#include <fmt/format.h>

#include <ctime>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/terminal.hpp"
#include "publish/publish.hpp"
#include "vault/choices/cash.hpp"
#include "vault/store/accounts.hpp"

namespace ledgerveil::cli {
namespace {

Date today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  return Date::from_civil(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday).value_or(Date());
}

// Applies the options that were given, stores the entry and says what it now is.
int store(const Invocation& invocation, vault::Vault& vault, vault::CashEntry entry,
          Currency currency) {
  if (invocation.has("--spent") && invocation.has("--received")) {
    throw UsageFailure("Give --spent or --received, not both.");
  }
  if (const auto typed = invocation.value("--spent"))
    entry.amount = -positive_amount(*typed, currency);
  if (const auto typed = invocation.value("--received"))
    entry.amount = positive_amount(*typed, currency);
  if (const auto typed = invocation.value("--category"))
    entry.category = known_category(vault, *typed);
  if (entry.category == "income" && entry.amount.is_out()) {
    throw UsageFailure("Money that was spent is not income. Use --received, or another category.");
  }
  entry.date = date_argument(invocation, "--date").value_or(entry.date);
  if (invocation.has("--date") && entry.date > today()) {
    throw UsageFailure("That date is in the future. Add the entry once the money has moved.");
  }
  if (invocation.has("--description") || entry.id == 0) {
    entry.descriptor =
        vault::store_description(vault, invocation.value("--description").value_or(""));
  }
  const vault::TransactionId id = vault::store_cash_entry(vault, entry);
  // The owner's last word wins.
  for (const vault::Rule& rule : vault::load_rules(vault)) {
    if (rule.transaction == id && invocation.has("--category")) vault::remove_rule(vault, rule.id);
  }
  if (entry.id != 0 && invocation.has("--category")) {
    vault::remove_split(vault, vault::consolidate(vault, vault::load_bank_records(vault)), id);
  }
  publish::commit(vault,
                  entry.id == 0 ? publish::Change::kOrdinary : publish::Change::kHidesSomething);
  if (invocation.has("--json")) {
    print_json(json::Object{{"id", id},
                            {"date", entry.date.iso()},
                            {"amount", entry.amount.decimal(currency)},
                            {"currency", currency.code()},
                            {"category", entry.category}});
  } else {
    print_line(fmt::format(
        "Cash entry {}: {} {} {} on {}, in {}.", id, entry.amount.is_out() ? "spent" : "received",
        entry.amount.abs().grouped(currency), currency.code(), entry.date.iso(), entry.category));
  }
  return kSuccess;
}

vault::CashEntry known_entry(const vault::Vault& vault, const Invocation& invocation) {
  const std::int64_t id = *invocation.integer("ID");
  for (vault::CashEntry& entry : vault::load_cash_entries(vault)) {
    if (entry.id == id) return std::move(entry);
  }
  throw Failure(
      "There is no cash entry with that id. What a bank sent cannot be edited or deleted: change "
      "its category with `ledgerveil rule --transaction ID`, or take its import back with "
      "`ledgerveil undo`.");
}

int add_entry(const Invocation& invocation) {
  if (!invocation.has("--spent") && !invocation.has("--received")) {
    throw UsageFailure("Give the amount with --spent or --received.");
  }
  const std::optional<Currency> given = currency_argument(invocation);
  vault::Vault vault = vault::Vault::open(invocation.home);
  const Currency currency = given ? *given : usual_currency(vault);
  return store(invocation, vault,
               {.account = vault::cash_account(vault, currency), .date = today()}, currency);
}

int edit_entry(const Invocation& invocation) {
  if (invocation.given.size() == 1 + invocation.given.count("--json")) {
    throw UsageFailure(
        "Say what to change: --spent, --received, --date, --category or --description.");
  }
  vault::Vault vault = existing_vault(invocation);
  const vault::CashEntry entry = known_entry(vault, invocation);
  return store(invocation, vault, entry, vault::load_account(vault, entry.account).currency);
}

int delete_entry(const Invocation& invocation) {
  vault::Vault vault = existing_vault(invocation);
  const vault::TransactionId id = known_entry(vault, invocation).id;
  vault::delete_cash_entry(vault, id);
  publish::commit(vault, publish::Change::kHidesSomething);
  print_line(fmt::format("Deleted cash entry {}.", id));
  return kSuccess;
}

std::vector<Option> entry_options(Option first, bool is_new) {
  return {std::move(first),
          {"--spent", "AMOUNT", "Money out, such as 12.50"},
          {"--received", "AMOUNT", "Money in"},
          {"--category", "NAME", "What it was for", {}, is_new},
          {"--date", "YYYY-MM-DD", is_new ? "When; today if left out" : "When"},
          {"--description", "TEXT", "Who was paid; shown or hidden like a statement's text"},
          json_option()};
}

}  // namespace

void add_cash_commands(Commands& commands) {
  const Option id = required_argument("ID", "The entry's id, as `add` and `search` show it");
  commands.push_back(
      {"add", "Add a cash entry", "ledgerveil add --spent 12.50 --category dining",
       entry_options(currency_option("The currency, if not the ledger's usual one"), true),
       add_entry});
  commands.push_back({"edit", "Change a cash entry", "ledgerveil edit 1432 --spent 14",
                      entry_options(id, false), edit_entry});
  commands.push_back(
      {"delete", "Delete a cash entry", "ledgerveil delete 1432", {id}, delete_entry});
}

}  // namespace ledgerveil::cli
