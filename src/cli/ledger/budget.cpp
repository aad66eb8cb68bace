#include <fmt/format.h>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/terminal.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::cli {
namespace {

int list_budgets(const Invocation& invocation) {
  Table table({{"Category"}, {"A month", Align::kRight}, {""}});
  json::Array items;
  for (const auto& [category, currency, limit] :
       vault::load_budgets(vault::Vault::open_to_read(invocation.home))) {
    table.add({category, limit.grouped(currency), std::string(currency.code())});
    items.emplace_back(json::Object{
        {"category", category}, {"limit", limit.decimal(currency)}, {"currency", currency.code()}});
  }
  print_list(invocation.has("--json"), "budgets", std::move(items), table,
             "There are no budgets. Set one with `ledgerveil budget set CATEGORY AMOUNT`.");
  return kSuccess;
}

int set_budget(const Invocation& invocation) {
  const std::optional<Currency> given = currency_argument(invocation);
  vault::Vault vault = vault::Vault::open(invocation.home);
  const Currency currency = given ? *given : usual_currency(vault);
  const vault::Budget budget = {known_category(vault, *invocation.value("CATEGORY")), currency,
                                positive_amount(*invocation.value("AMOUNT"), currency)};
  if (budget.category == Category::kIncome || budget.category == Category::kTransfer) {
    throw Failure("A budget limits spending, and that category has none. Choose another.");
  }
  vault::store_budget(vault, budget);
  publish::commit(vault);
  print_line(fmt::format("The budget for {} is {} {} a month. `ledgerveil budgets` shows the pace.",
                         budget.category, budget.monthly_limit.grouped(currency), currency.code()));
  return kSuccess;
}

int remove_budget(const Invocation& invocation) {
  vault::Vault vault = existing_vault(invocation);
  const std::string category = known_category(vault, *invocation.value("CATEGORY"));
  if (!vault::remove_budget(vault, category, currency_argument(invocation))) {
    throw Failure("That category has no budget. `ledgerveil budget` lists them.");
  }
  publish::commit(vault);
  print_line(fmt::format("Removed the budget for {}.", category));
  return kSuccess;
}

}  // namespace

void add_budget_commands(Commands& commands) {
  const Option category = required_argument("CATEGORY", "A category of spending");
  commands.push_back({.name = "budget",
                      .summary = "List, set and remove monthly limits",
                      .example = "ledgerveil budget",
                      .options = {json_option()},
                      .run = list_budgets,
                      .runs_in_chat = true});
  commands.push_back({"budget set",
                      "Set a category's monthly limit",
                      "ledgerveil budget set dining 300",
                      {category, required_argument("AMOUNT", "The limit, such as 300 or 249.50"),
                       currency_option("The limit's currency, if not the ledger's usual one")},
                      set_budget});
  commands.push_back({"budget remove",
                      "Remove a category's limit",
                      "ledgerveil budget remove dining",
                      {category, currency_option("Remove only the limit in this currency")},
                      remove_budget});
}

}  // namespace ledgerveil::cli
