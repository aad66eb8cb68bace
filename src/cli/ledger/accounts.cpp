#include <fmt/format.h>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "ingest/report.hpp"
#include "publish/publish.hpp"
#include "vault/store/accounts.hpp"

namespace ledgerveil::cli {
namespace {

int list_accounts(const Invocation& invocation) {
  const vault::Vault vault = vault::Vault::open_to_read(invocation.home);
  const vault::Consolidated consolidated =
      vault::consolidate(vault, vault::load_bank_records(vault));
  const bool with_numbers = invocation.has("--names");
  Table table({{"Account"},
               {"Type"},
               {"Currency"},
               {"Transactions", Align::kRight},
               {"Covers"},
               {with_numbers ? "Number ends" : ""}});
  json::Array items;
  for (const vault::AccountRecord& account : consolidated.accounts) {
    const vault::Coverage& coverage = consolidated.coverage.at(account.id);
    const auto& days = coverage.days;
    const std::vector<std::string>& last_fours = consolidated.ledger.account(account.id).last_fours;
    std::string covers = days ? fmt::format("{} to {}", days->from.iso(), days->to.iso()) : "";
    if (!coverage.gaps.empty()) covers += ", " + text::counted(coverage.gaps.size(), "gap");
    table.add({account.name, std::string(name_of(account.type)),
               fmt::format("{}{}", account.currency.code(),
                           account.is_currency_assumed ? " (assumed)" : ""),
               std::to_string(coverage.transaction_count), covers,
               with_numbers ? text::join(last_fours, ", ") : ""});
    items.emplace_back(json::Object{{"name", account.name},
                                    {"type", name_of(account.type)},
                                    {"currency", account.currency.code()},
                                    {"currency_assumed", account.is_currency_assumed},
                                    {"transactions", coverage.transaction_count},
                                    {"from", days ? json::Value(days->from.iso()) : nullptr},
                                    {"to", days ? json::Value(days->to.iso()) : nullptr},
                                    {"gap_count", coverage.gaps.size()}});
    if (with_numbers) items.back().set("last_four", last_fours);
  }
  print_list(invocation.has("--json"), "accounts", std::move(items), table,
             "There is no account yet. Run `ledgerveil import FILE`.");
  return kSuccess;
}

int rename_account(const Invocation& invocation) {
  const std::string name = public_words(*invocation.value("NAME"), "An account's name");
  vault::Vault vault = existing_vault(invocation);
  vault::AccountRecord account = known_account(vault, *invocation.value("ACCOUNT"));
  const std::vector<vault::AccountRecord> accounts = vault::load_accounts(vault);
  if (const auto* other = vault::find_account(accounts, name);
      other != nullptr && other->id != account.id && text::equal_ignoring_case(other->name, name)) {
    if (vault::consolidate(vault, vault::load_bank_records(vault)).coverage.contains(other->id)) {
      throw Failure(
          "Another account has that name. If they are one, use `ledgerveil accounts merge`.");
    }
    // One that `undo` emptied gives its name up, and what was hidden under that name stays so.
    vault::AccountRecord emptied = *other;
    emptied.name = vault::unused_name(accounts, other->type);
    emptied.is_named_by_owner = false;
    vault::store_account(vault, emptied);
    account.is_hidden |= emptied.is_hidden;
  }
  const std::string before = std::exchange(account.name, name);
  account.is_named_by_owner = true;
  vault::store_account(vault, account);
  publish::commit(vault, publish::Change::kHidesSomething);
  print_line(fmt::format("{} is now {}.", before, name));
  return kSuccess;
}

int merge_accounts(const Invocation& invocation) {
  vault::Vault vault = existing_vault(invocation);
  const vault::AccountRecord from = known_account(vault, *invocation.value("FROM"));
  const vault::AccountRecord into = known_account(vault, *invocation.value("INTO"));
  if (from.id == into.id) throw Failure("Those are one account already. Name two.");
  if (from.currency != into.currency) {
    throw Failure(
        fmt::format("One is in {} and the other in {}, and currencies are never mixed. If one is "
                    "wrong, correct "
                    "it with `ledgerveil accounts set ACCOUNT --currency CODE`.",
                    from.currency.code(), into.currency.code()));
  }
  const vault::RowMatches shared =
      vault::merge_accounts(vault, from, into, vault::MergedBy::kOwner);
  const std::string name = vault::load_account(vault, into.id).name;
  publish::commit(vault, publish::Change::kHidesSomething);
  print_line(
      fmt::format("{} and {} are now one account, {}. They had {} in common, which count once.",
                  from.name, into.name, name, text::counted(shared.matched, "transaction")));
  for (const std::string& doubt : ingest::warnings_of(shared.doubts))
    print_line("Warning: " + doubt, Style::kWarning);
  return kSuccess;
}

int unmerge_account(const Invocation& invocation) {
  vault::Vault vault = existing_vault(invocation);
  const std::string name = text::one_line(*invocation.value("ACCOUNT"));
  const std::string present = known_account(vault, name).name;
  const std::optional<vault::Unmerged> parted = vault::unmerge(vault, name);
  if (!parted) throw Failure(fmt::format("No account has been merged into {}.", present));
  publish::commit(vault, publish::Change::kHidesSomething);
  print_line(fmt::format("{} and {} are two accounts again.", parted->name, parted->kept_name));
  if (parted->shared_count > 0) {
    print_line(fmt::format("They have {} in common, which now count in each.",
                           text::counted(parted->shared_count, "transaction")));
  }
  return kSuccess;
}

int set_account(const Invocation& invocation) {
  const std::optional<Currency> currency = currency_argument(invocation);
  const std::optional<AccountType> type = account_type_argument(invocation);
  if (!currency && !type) throw UsageFailure("Give --type, --currency or both.");
  vault::Vault vault = existing_vault(invocation);
  vault::AccountRecord account = known_account(vault, *invocation.value("ACCOUNT"));
  if (currency && currency->decimals() != account.currency.decimals()) {
    throw Failure(fmt::format(
        "Its amounts were stored to the decimals of {}, which {} does not share. Undo its imports, "
        "and import them again with --currency.",
        account.currency.code(), currency->code()));
  }
  account.type = type.value_or(account.type);
  account.currency = currency.value_or(account.currency);
  account.is_currency_assumed &= !currency;
  vault::store_account(vault, account);
  publish::commit(vault);
  print_line(fmt::format("{} is now of type {}, in {}. No amount was converted.", account.name,
                         name_of(account.type), account.currency.code()));
  return kSuccess;
}

}  // namespace

void add_accounts_commands(Commands& commands) {
  const Option account = required_argument("ACCOUNT", "Its present name");
  Option numbers = names_option();
  numbers.help = "Show the last four digits of each account's number";
  commands.push_back({"accounts",
                      "List, rename and merge accounts",
                      "ledgerveil accounts",
                      {json_option(), numbers},
                      list_accounts});
  commands.push_back({"accounts rename",
                      "Give an account a name, which the model will see",
                      "ledgerveil accounts rename \"Checking 1\" joint",
                      {account, required_argument("NAME", "Its new name")},
                      rename_account});
  commands.push_back({"accounts merge",
                      "Make two accounts one, counting shared rows once",
                      "ledgerveil accounts merge \"Account 2\" joint",
                      {required_argument("FROM", "The account that goes"),
                       required_argument("INTO", "The account that stays")},
                      merge_accounts});
  commands.push_back(
      {"accounts unmerge",
       "Take a merge back",
       "ledgerveil accounts unmerge joint",
       {required_argument("ACCOUNT",
                          "The account that went, or the one that stayed for its last merge")},
       unmerge_account});
  commands.push_back(
      {"accounts set",
       "Correct an account's type or currency",
       "ledgerveil accounts set joint --currency EUR",
       {account, account_type_option(), currency_option("The currency that its amounts are in")},
       set_account});
}

}  // namespace ledgerveil::cli
