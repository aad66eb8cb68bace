#include <fmt/format.h>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/ledger/party_edits.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "publish/publish.hpp"
#include "vault/store/accounts.hpp"

namespace ledgerveil::cli {
namespace {

using vault::HiddenList;
using vault::Visibility;

int list_choices(const Invocation& invocation, Visibility visibility) {
  vault::Vault vault = vault::Vault::open_to_read(invocation.home);
  Table table({{""}, {""}});
  json::Array items;
  const auto add = [&](const std::string& what, const std::string& name) {
    table.add({what, name});
    items.emplace_back(json::Object{{"type", what}, {"name", name}});
  };
  for (const RecordedParty& party : recorded_parties(vault)) {
    if (party.record.visibility != visibility) continue;
    add("party", party.shown_as.empty() ? party.pseudonym : party.shown_as);
  }
  const bool lists_hidden = visibility == Visibility::kHidden;
  if (lists_hidden) {
    for (const std::string& name : vault::load_hidden(vault, HiddenList::kCategories))
      add("category", name);
    for (const vault::AccountRecord& account : vault::load_accounts(vault)) {
      if (account.is_hidden) add("account", account.name);
    }
    for (const std::string& name : vault::load_hidden(vault, HiddenList::kHolderNames)) {
      add("holder", invocation.has("--names") ? name : "(see --names)");
    }
  }
  print_list(invocation.has("--json"), lists_hidden ? "hidden" : "shown", std::move(items), table,
             lists_hidden ? "You have hidden nothing beyond what is hidden by default."
                          : "You have shown nothing that is hidden by default.");
  return kSuccess;
}

int set_party_visibility(const Invocation& invocation, Visibility visibility) {
  const bool removes = invocation.has("--remove");
  const auto edit = [&](vault::PartyRecord& record) {
    if (removes && record.visibility != visibility) {
      throw Failure("There is nothing to remove. `ledgerveil hide` and `show` list your choices.");
    }
    record.visibility = removes ? Visibility::kAutomatic : visibility;
  };
  for (const RecordedParty& party : edit_party(invocation, edit)) {
    if (party.shown_as.empty()) continue;
    if (visibility == Visibility::kShown && !removes && party.is_hidden) {
      print_line(fmt::format("Noted, but the model still sees \"{}\", as it {}.", party.shown_as,
                             party.reason));
    } else {
      print_line(fmt::format("The model now sees it as \"{}\".", party.shown_as));
    }
  }
  return kSuccess;
}

// False if it was not hidden, and so cannot be unhidden.
bool set_listed(vault::Vault& vault, HiddenList list, const std::string& name, bool hides) {
  if (hides) vault::add_hidden(vault, list, name);
  return hides || vault::remove_hidden(vault, list, name);
}

int set_group_visibility(const Invocation& invocation, bool hides) {
  vault::Vault vault = vault::Vault::open(invocation.home);
  bool has_effect = true;
  std::string parties;
  if (const auto typed = invocation.value("--category")) {
    const std::string category = known_category(vault, *typed);
    has_effect = set_listed(vault, HiddenList::kCategories, category, hides);
    parties = "in the category " + category;
  } else if (const auto name = invocation.value("--account")) {
    vault::AccountRecord account = known_account(vault, *name);
    has_effect = std::exchange(account.is_hidden, hides) || hides;
    vault::store_account(vault, account);
    parties = "in the account " + account.name;
  } else {
    const std::string holder = text::one_line(*invocation.value("--holder"));
    if (holder.empty()) throw UsageFailure("--holder takes a name.");
    has_effect = set_listed(vault, HiddenList::kHolderNames, holder, hides);
  }
  if (!has_effect) throw Failure("You had not hidden that. `ledgerveil hide` lists what you have.");
  publish::commit(vault, publish::Change::kHidesSomething);
  if (parties.empty()) {
    print_line(hides ? "That name now counts as your own, and is never shown."
                     : "That name no longer counts as your own.");
  } else {
    print_line(fmt::format("Parties {} are {}. Totals are unchanged.", parties,
                           hides ? "now pseudonyms" : "no longer hidden for it"));
  }
  return kSuccess;
}

int change_visibility(const Invocation& invocation, Visibility visibility) {
  const auto& given = invocation.given;
  const std::size_t groups =
      given.count("--category") + given.count("--account") + given.count("--holder");
  const std::size_t subjects = groups + given.count("PARTY");
  if (subjects == 0 && !invocation.has("--remove")) return list_choices(invocation, visibility);
  if (subjects != 1)
    throw UsageFailure("Name one thing: a party, a category, an account or a holder.");
  if (groups == 0) return set_party_visibility(invocation, visibility);
  if (visibility == Visibility::kShown && invocation.has("--remove")) {
    throw UsageFailure("Only a party can be shown by choice, so --remove takes a party.");
  }
  return set_group_visibility(invocation,
                              visibility == Visibility::kHidden && !invocation.has("--remove"));
}

int hide(const Invocation& invocation) {
  return change_visibility(invocation, Visibility::kHidden);
}
int show(const Invocation& invocation) { return change_visibility(invocation, Visibility::kShown); }

}  // namespace

void add_hide_commands(Commands& commands) {
  const Option party = {"PARTY", "", "A pseudonym, label or name"};
  const Option remove = {
      .name = "--remove", .help = "Take this choice back", .is_owner_only = true};
  Option names = names_option();
  names.help = "List the holders' names too";
  commands.push_back({"hide",
                      "Turn a party, a category or an account into pseudonyms; alone, list them",
                      "ledgerveil hide --category health",
                      {party,
                       {"--category", "NAME", "Hide every party in this category"},
                       {"--account", "NAME", "Hide every party in this account"},
                       // What it changes would tell an agent that a guessed name is in the ledger.
                       {.name = "--holder",
                        .value_name = "NAME",
                        .help = "Treat this as your own name, or your business's",
                        .is_owner_only = true},
                       remove,
                       names,
                       json_option()},
                      hide});
  commands.push_back(
      {"show",
       "Let the model read a party's name; alone, list those shown",
       "ledgerveil show \"Party 12\"",
       {party,
        {"--category", "NAME", "Stop hiding this category; people in it stay hidden"},
        {"--account", "NAME", "Stop hiding this account; people in it stay hidden"},
        {"--holder", "NAME", "Stop treating this as your own name"},
        remove,
        json_option()},
       show,
       true});
}

}  // namespace ledgerveil::cli
