#include <fmt/format.h>

#include <algorithm>

#include "cli/books/arguments.hpp"
#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "publish/assign_pseudonyms.hpp"
#include "publish/publish.hpp"
#include "publish/rulings.hpp"

namespace ledgerveil::cli {
namespace {

void require_consistent(const vault::Rule& rule) {
  if (!rule.category || !rule.kind) return;
  const bool is_transfer = *rule.category == Category::kTransfer;
  if (is_transfer != (rule.kind == Kind::kTransfer) ||
      (*rule.category == Category::kIncome && rule.kind != Kind::kIncome)) {
    throw UsageFailure(
        "That category and kind contradict each other. Give one, and the other follows.");
  }
}

// Completes `rule` for each of its subjects. Returns how many transactions they have now.
std::size_t aim(const Invocation& invocation, vault::Vault& vault,
                const publish::Publication& publication, vault::Rule rule,
                std::vector<vault::Rule>& rules) {
  const std::vector<vault::Entry>& entries = publication.entries();
  if (const auto typed = invocation.value("--party")) {
    std::size_t count = 0;
    const std::vector<std::uint32_t>& party_of_entry = publication.parties.of_entry;
    for (const std::uint32_t party : known_parties(publication, *typed)) {
      rule.party = publish::record_party(vault, publication, party);
      rules.push_back(rule);
      count += std::count(party_of_entry.begin(), party_of_entry.end(), party);
    }
    return count;
  }
  rules.push_back(rule);
  if (rule.pattern) {
    const std::vector<bool> matches =
        publish::descriptors_matching(*rule.pattern, publication.consolidated.ledger);
    return std::count_if(entries.begin(), entries.end(),
                         [&](const vault::Entry& entry) { return matches[entry.descriptor]; });
  }
  static_cast<void>(known_entry(publication, rule.transaction.value()));
  return 1;
}

int add_rule(const Invocation& invocation) {
  const auto& given = invocation.given;
  if (given.count("--party") + given.count("--pattern") + given.count("--transaction") != 1 ||
      given.count("--category") + given.count("--kind") == 0) {
    throw UsageFailure(
        "A rule takes one of --party, --pattern and --transaction, and --category or --kind. See "
        "`ledgerveil rule --help`.");
  }
  vault::Rule rule = {.pattern = pattern_argument(invocation),
                      .transaction = invocation.integer("--transaction"),
                      .kind = parse_kind(invocation.value("--kind").value_or(""))};
  vault::Vault vault = vault::Vault::open(invocation.home);
  if (const auto category = invocation.value("--category"))
    rule.category = known_category_or_subcategory(vault, *category);
  require_consistent(rule);

  std::vector<vault::Rule> rules;
  const publish::Publication publication = publish::work_out(vault);
  const std::size_t count = aim(invocation, vault, publication, rule, rules);
  const bool was_split =
      rule.transaction && vault::remove_split(vault, publication.consolidated, *rule.transaction);
  std::vector<std::string> numbers;
  numbers.reserve(rules.size());
  for (const vault::Rule& each : rules)
    numbers.push_back(std::to_string(vault::add_rule(vault, each)));
  publish::commit(vault, publish::Change::kHidesSomething);
  print_line(fmt::format("Added rule {}. It covers {} now.{}", text::join(numbers, " and "),
                         text::counted(count, "transaction"),
                         was_split ? " That is no longer split." : ""));
  return kSuccess;
}

int list_rules(const Invocation& invocation) {
  vault::Vault vault = vault::Vault::open_to_read(invocation.home);
  const publish::Publication publication = publish::work_out(vault);
  Table table({{"Rule", Align::kRight}, {"For"}, {""}, {"Category"}, {"Kind"}});
  json::Array items;
  for (const vault::Rule& rule : publication.rules) {
    std::optional<std::string> party;
    if (rule.party) party = name_of_record(publication, *rule.party);
    std::optional<std::string> kind;
    if (rule.kind) kind = name_of(*rule.kind);
    table.add({std::to_string(rule.id),
               party          ? "party"
               : rule.pattern ? "pattern"
                              : "transaction",
               party.value_or(rule.pattern.value_or(std::to_string(rule.transaction.value_or(0)))),
               rule.category.value_or(""), kind.value_or("")});
    items.emplace_back(json::Object{{"rule", rule.id},
                                    {"party", party},
                                    {"pattern", rule.pattern},
                                    {"transaction", rule.transaction},
                                    {"category", rule.category},
                                    {"kind", kind}});
  }
  print_list(invocation.has("--json"), "rules", std::move(items), table, "There are no rules.");
  return kSuccess;
}

int remove_rule(const Invocation& invocation) {
  const std::int64_t id = *invocation.integer("RULE");
  vault::Vault vault = existing_vault(invocation);
  if (!vault::remove_rule(vault, id))
    throw Failure("There is no such rule. `ledgerveil rule list` shows them.");
  publish::commit(vault, publish::Change::kHidesSomething);
  print_line(fmt::format("Removed rule {}.", id));
  return kSuccess;
}

}  // namespace

// All are the owner's alone: a pattern can probe private text, and a rule can move a party out of
// a hidden category.
void add_rule_commands(Commands& commands) {
  commands.push_back(
      {.name = "rule",
       .summary = "Set the category or kind of a party, a pattern or one transaction",
       .example = "ledgerveil rule --party \"Person 7\" --category housing",
       .options =
           {{"--party", "PARTY", "A pseudonym, label or name"},
            {"--pattern", "RE2", "Found anywhere in a row's text, in either case"},
            {"--transaction", "ID", "One transaction"},
            {"--category", "NAME", "The category or subcategory to give it"},
            {"--kind", "KIND", "The kind to give it", {"spend", "refund", "income", "transfer"}}},
       .run = add_rule,
       .is_owner_only = true,
       .runs_in_chat = true});
  commands.push_back(
      {"rule list", "List the rules", "ledgerveil rule list", {json_option()}, list_rules, true});
  commands.push_back({"rule remove",
                      "Remove a rule",
                      "ledgerveil rule remove 3",
                      {required_argument("RULE", "Its number in `ledgerveil rule list`")},
                      remove_rule,
                      true});
}

}  // namespace ledgerveil::cli
