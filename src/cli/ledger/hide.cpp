#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/ledger/party_edits.hpp"
#include "cli/privacy/show_businesses.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "publish/publish.hpp"
#include "vault/merge/same_account.hpp"

namespace ledgerveil::cli {
namespace {

using vault::HiddenList;
using vault::HoldCause;
using vault::Visibility;

bool has_choice(const vault::PartyRecord& record, Visibility visibility) {
  return record.visibility == visibility || (visibility == Visibility::kShown && record.approval);
}

int list_choices(const Invocation& invocation, Visibility visibility) {
  const vault::Vault vault = vault::Vault::open_to_read(invocation.home);
  Table table({{""}, {""}});
  json::Array items;
  const auto add = [&](const std::string& what, const std::string& name) {
    table.add({what, name});
    items.emplace_back(json::Object{{"type", what}, {"name", name}});
  };
  for (const RecordedParty& party : recorded_parties(vault)) {
    if (!has_choice(party.record, visibility)) continue;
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
             lists_hidden
                 ? "You have hidden nothing beyond what is hidden by default."
                 : "You have approved no name. `ledgerveil show --businesses` offers some.");
  return kSuccess;
}

void approve_name(vault::PartyRecord& record, const enrich::Party* party) {
  if (party == nullptr) throw Failure("It has no transaction now, and so no name to approve.");
  const std::optional<std::string> text = policy::text_to_approve(party->name);
  if (!text) {
    throw Failure(
        "Its name is empty or holds an address or a long number, so it cannot be shown. Give it "
        "one with `ledgerveil label`.");
  }
  record.approval.emplace(*text);
  // Any that still has its cause comes back when the view is published.
  std::erase_if(record.holds,
                [](const vault::Hold& hold) { return hold.cause != HoldCause::kSensitive; });
}

int set_party_visibility(const Invocation& invocation, Visibility visibility) {
  const bool removes = invocation.has("--remove");
  const bool shows = visibility == Visibility::kShown && !removes;
  bool needs_approval = false;
  const auto edit = [&](vault::PartyRecord& record, const enrich::Party* party) {
    if (removes && !has_choice(record, visibility)) {
      throw Failure("There is nothing to remove. `ledgerveil hide` and `show` list your choices.");
    }
    record.visibility = removes ? Visibility::kAutomatic : visibility;
    record.approval.reset();
    if (!shows) return;
    approve_name(record, party);
    needs_approval = party->nature > enrich::Nature::kGeneric;
  };
  for (const RecordedParty& party : edit_party(invocation, edit)) {
    if (party.shown_as.empty()) continue;
    print_line(shows && party.is_hidden
                   ? fmt::format("Noted, but the model still sees \"{}\", as it {}.",
                                 party.shown_as, party.reason)
                   : fmt::format("The model now sees it as \"{}\".", party.shown_as));
  }
  if (needs_approval) warn_if_strict(vault::load_settings(existing_vault(invocation)));
  return kSuccess;
}

// Lets go of the parties that were hidden for an account or a category. False if there are none.
bool release(vault::Vault& vault, const vault::Hold& hold) {
  vault::PartyRecords records(vault);
  bool has_released = false;
  for (auto [id, record] : vault::RecordsById(records.all())) {
    if (record.holds.erase(hold) == 0) continue;
    records.update(id, record);
    has_released = true;
  }
  return has_released;
}

// With its other currencies, and the accounts that were merged into any of them.
bool show_account(vault::Vault& vault, const vault::AccountRecord& named) {
  std::vector<vault::AccountRecord> accounts =
      vault::other_currencies_of(vault::load_bank_records(vault), named);
  accounts.push_back(named);
  const vault::MergedIds merged = vault::load_merged_ids(vault);
  bool has_effect = false;
  for (vault::AccountRecord& account : accounts) {
    has_effect |= std::exchange(account.is_hidden, false);
    vault::store_account(vault, account);
    has_effect |= release(vault, {HoldCause::kAccount, std::to_string(account.id)});
    for (const auto& [id, into] : merged.accounts) {
      if (merged.account(id) == account.id)
        has_effect |= release(vault, {HoldCause::kAccount, std::to_string(id)});
    }
  }
  return has_effect;
}

// Even a name that was shown by choice, if it has every word of the holder's.
void take_back_approvals_of(vault::Vault& vault, std::string_view holder) {
  const std::vector<std::string> own = text::folded_words(holder);
  vault::PartyRecords records(vault);
  for (auto [id, record] : vault::RecordsById(records.all())) {
    if (!record.approval) continue;
    const std::vector<std::string> words = text::folded_words(record.approval->text());
    const auto is_in_name = [&](const std::string& word) {
      return std::find(words.begin(), words.end(), word) != words.end();
    };
    if (own.empty() || !std::all_of(own.begin(), own.end(), is_in_name)) continue;
    record.tighten({});
    records.update(id, record);
  }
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
    if (!hides) has_effect |= release(vault, {HoldCause::kCategory, category});
    parties = "in the category " + category;
  } else if (const auto name = invocation.value("--account")) {
    vault::AccountRecord account = known_account(vault, *name);
    if (hides) {
      account.is_hidden = true;
      vault::store_account(vault, account);
    } else {
      has_effect = show_account(vault, account);
    }
    parties = "in the account " + account.name;
  } else {
    const std::string holder = text::one_line(*invocation.value("--holder"));
    if (holder.empty()) throw UsageFailure("--holder takes a name.");
    has_effect = set_listed(vault, HiddenList::kHolderNames, holder, hides);
    if (hides) take_back_approvals_of(vault, holder);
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

int show(const Invocation& invocation) {
  if (!invocation.has("--businesses")) {
    if (invocation.has("--yes")) throw UsageFailure("--yes goes with --businesses.");
    return change_visibility(invocation, Visibility::kShown);
  }
  for (const char* other : {"PARTY", "--category", "--account", "--holder", "--remove"}) {
    if (invocation.has(other)) throw UsageFailure("--businesses takes only --yes and --json.");
  }
  return show_businesses(invocation);
}

}  // namespace

void add_hide_commands(Commands& commands) {
  const Option party = {"PARTY", "", "A pseudonym, label or name"};
  const Option remove = {
      .name = "--remove", .help = "Take this choice back", .is_owner_only = true};
  Option names = names_option();
  names.help = "List the holders' names too";
  commands.push_back(
      {.name = "hide",
       .summary = "Turn a party, a category or an account into pseudonyms; alone, list them",
       .example = "ledgerveil hide --category health",
       .options = {party,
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
       .run = hide,
       .runs_in_chat = true});
  commands.push_back(
      {.name = "show",
       .summary = "Approve a name for the model to read; alone, list those approved",
       .example = "ledgerveil show --businesses",
       .options = {party,
                   {"--businesses", "",
                    "List the names that look like ordinary businesses, and choose"},
                   {"--yes", "", "With --businesses, approve all that are listed"},
                   {"--category", "NAME", "Stop hiding this category; people in it stay hidden"},
                   {"--account", "NAME", "Stop hiding this account; people in it stay hidden"},
                   {"--holder", "NAME", "Stop treating this as your own name"},
                   remove,
                   json_option()},
       .run = show,
       .is_owner_only = true,
       .runs_in_chat = true});
}

}  // namespace ledgerveil::cli
