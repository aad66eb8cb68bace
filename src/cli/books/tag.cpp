#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "cli/books/arguments.hpp"
#include "cli/books/commands.hpp"
#include "cli/ledger/arguments.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "publish/assign_pseudonyms.hpp"
#include "publish/publish.hpp"
#include "publish/tagging.hpp"
#include "vault/store/accounts.hpp"

namespace ledgerveil::cli {
namespace {

using vault::TagRule;

auto conditions_of(const TagRule& rule) {
  return std::tie(rule.party, rule.pattern, rule.transaction, rule.account, rule.days.from,
                  rule.days.to);
}

bool has_conditions(const Invocation& invocation) {
  return std::ranges::any_of(invocation.given, [](const auto& option) {
    return !text::is_one_of(option.first, {"NAME", "--remove", "--json", "--home"});
  });
}

std::size_t count_tagged(const vault::Vault& vault, const publish::Publication& publication,
                         const std::string& tag) {
  publish::Tags tags = publish::apply_tags(vault::load_tag_rules(vault), publication);
  return std::ranges::count(tags[tag], true);
}

json::Value describe_rule(const TagRule& rule, const vault::Vault& vault,
                          const publish::Publication& publication) {
  const auto iso = [](std::optional<Date> day) { return day ? json::Value(day->iso()) : nullptr; };
  json::Value item = json::Object{{"party", nullptr},
                                  {"pattern", rule.pattern},
                                  {"transaction", rule.transaction},
                                  {"account", nullptr},
                                  {"from", iso(rule.days.from)},
                                  {"to", iso(rule.days.to)},
                                  {"except", rule.is_exception}};
  if (rule.party) item.set("party", name_of_record(publication, *rule.party));
  if (rule.account) {
    const vault::AccountId account = publication.consolidated.current_account(*rule.account);
    item.set("account", vault::load_account(vault, account).name);
  }
  return item;
}

std::string in_words(const json::Value& rule) {
  std::vector<std::string> conditions;
  for (const auto& [key, value] : rule.object()) {
    if (value.is_null() || value.is_bool()) continue;
    conditions.push_back(
        fmt::format("{} {}", key, value.is_string() ? value.string() : json::write(value)));
  }
  return (rule["except"] == true ? "except " : "") + text::join(conditions, ", ");
}

int list_tags(const Invocation& invocation) {
  const vault::Vault vault = vault::Vault::open_to_read(invocation.home);
  const publish::Publication publication = publish::work_out(vault);
  const std::vector<TagRule> rules = vault::load_tag_rules(vault);
  Table table({{"Tag"}, {"Transactions", Align::kRight}, {"For"}});
  json::Array items;
  for (const auto& [tag, entries] : publish::apply_tags(rules, publication)) {
    const auto count = std::ranges::count(entries, true);
    json::Array described;
    for (const TagRule& rule : rules) {
      if (rule.tag != tag) continue;
      const bool is_first = described.empty();
      described.push_back(describe_rule(rule, vault, publication));
      table.add(
          {is_first ? tag : "", is_first ? std::to_string(count) : "", in_words(described.back())});
    }
    items.emplace_back(
        json::Object{{"tag", tag}, {"transactions", count}, {"rules", std::move(described)}});
  }
  print_list(invocation.has("--json"), "tags", std::move(items), table,
             "There are no tags. `ledgerveil tag --help` shows how to give one.");
  return kSuccess;
}

// One rule, or one for each party that goes by the name. Each such party gets a record.
std::vector<TagRule> typed_rules(const Invocation& invocation, TagRule rule, vault::Vault& vault,
                                 publish::Publication& publication) {
  if (rule.transaction) static_cast<void>(known_entry(publication, *rule.transaction));
  if (const auto name = invocation.value("--account"))
    rule.account = known_account(vault, *name).id;
  const std::optional<std::string> name = invocation.value("--party");
  if (!name) return {rule};
  std::vector<TagRule> rules;
  for (const std::uint32_t party : known_parties(publication, *name)) {
    rule.party = publication.names[party].record = publish::record_party(vault, publication, party);
    rules.push_back(rule);
  }
  return rules;
}

// For rows that have the tag from a rule with other conditions.
void add_exception_if_needed(TagRule rule, vault::Vault& vault,
                             const publish::Publication& publication) {
  publish::Tags tags = publish::apply_tags(vault::load_tag_rules(vault), publication);
  if (!tags.contains(rule.tag)) return;
  const publish::ChosenEntries named = publish::entries_under(rule, publication);
  for (std::size_t index = 0; index < named.size(); ++index) {
    if (!named[index] || !tags[rule.tag][index]) continue;
    rule.is_exception = true;
    vault::add_tag_rule(vault, rule);
    return;
  }
}

int run_tag(const Invocation& invocation) {
  const bool removes = invocation.has("--remove");
  if (!invocation.has("NAME") && !removes && !has_conditions(invocation)) {
    return list_tags(invocation);
  }
  if (!invocation.has("NAME") || (!removes && !has_conditions(invocation))) {
    throw UsageFailure(
        "Give the tag's name and the rows that it is for: --transaction, --party, --pattern, "
        "--account, --from or --to. See `ledgerveil tag --help`.");
  }
  TagRule typed{.tag = public_words(*invocation.value("NAME"), "A tag"),
                .pattern = pattern_argument(invocation),
                .transaction = invocation.integer("--transaction"),
                .days = range_argument(invocation)};
  vault::Vault vault = existing_vault(invocation);
  std::vector<TagRule> older = vault::load_tag_rules(vault);
  std::erase_if(older,
                [&](const TagRule& rule) { return text::fold(rule.tag) != text::fold(typed.tag); });
  if (removes && older.empty()) throw Failure("There is no such tag. `ledgerveil tag` lists them.");
  if (!older.empty()) typed.tag = older.front().tag;

  publish::Publication publication = publish::work_out(vault);
  for (const TagRule& rule : typed_rules(invocation, typed, vault, publication)) {
    bool is_taken_back = false;
    for (const TagRule& old : older) {
      if (has_conditions(invocation) && conditions_of(old) != conditions_of(rule)) continue;
      vault::remove_tag_rule(vault, old.id);
      is_taken_back = is_taken_back || !old.is_exception;
    }
    if (!removes) {
      vault::add_tag_rule(vault, rule);
    } else if (!is_taken_back || rule.transaction) {
      add_exception_if_needed(rule, vault, publication);
    }
  }
  const std::size_t count = count_tagged(vault, publication, typed.tag);
  publish::commit(vault, removes ? publish::Change::kHidesSomething : publish::Change::kOrdinary);
  print_line(
      fmt::format("The tag {} is on {} now.", typed.tag, text::counted(count, "transaction")));
  return kSuccess;
}

}  // namespace

// The owner's alone, as `rule` is: a pattern can probe private text.
void add_tag_commands(Commands& commands) {
  commands.push_back(
      {.name = "tag",
       .summary = "Tag transactions for a trip, a business or a deduction, or list the tags",
       .example = "ledgerveil tag lisbon --account Visa --from 2025-06-03 --to 2025-06-17",
       .options = {{"NAME", "", "The tag, which the model will see"},
                   {"--transaction", "ID", "One transaction"},
                   {"--party", "PARTY", "A pseudonym, label or name"},
                   {"--pattern", "RE2", "Found anywhere in a row's text, in either case"},
                   {"--account", "NAME", "An account"},
                   {"--from", "DATE", "The first day, month or year"},
                   {"--to", "DATE", "The last day, month or year"},
                   {"--remove", "", "Take the tag off those rows, or off all"},
                   json_option()},
       .run = run_tag,
       .is_owner_only = true,
       .runs_in_chat = true});
}

}  // namespace ledgerveil::cli
