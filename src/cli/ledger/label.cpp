#include <fmt/format.h>

#include "cli/ledger/arguments.hpp"
#include "cli/ledger/commands.hpp"
#include "cli/ledger/party_edits.hpp"
#include "cli/terminal.hpp"

namespace ledgerveil::cli {
namespace {

int list_labels(const Invocation& invocation) {
  const vault::Vault vault = vault::Vault::open_to_read(invocation.home);
  Table table({{"Label"}, {"Pseudonym"}});
  json::Array items;
  for (const RecordedParty& party : recorded_parties(vault)) {
    if (party.record.label.empty()) continue;
    table.add({party.record.label, party.pseudonym});
    items.emplace_back(json::Object{{"label", party.record.label}, {"pseudonym", party.pseudonym}});
  }
  print_list(invocation.has("--json"), "labels", std::move(items), table,
             "There are no labels. Give one with `ledgerveil label \"Person 7\" nanny`.");
  return kSuccess;
}

int label(const Invocation& invocation) {
  const bool removes = invocation.has("--remove");
  if (!invocation.has("PARTY") && !removes) return list_labels(invocation);
  if (!invocation.has("PARTY") || invocation.has("LABEL") == removes) {
    throw UsageFailure("Give a party and its label, or a party and --remove.");
  }
  const std::string words = removes ? "" : public_words(*invocation.value("LABEL"), "A label");
  const auto relabel = [&](vault::PartyRecord& record, const enrich::Party*) {
    if (removes && record.label.empty())
      throw Failure("It has no label. `ledgerveil label` lists them.");
    record.label = words;
  };
  for (const RecordedParty& party : edit_party(invocation, relabel)) {
    if (party.shown_as.empty()) continue;
    print_line(fmt::format("The model now sees it as \"{}\".", party.shown_as));
  }
  return kSuccess;
}

}  // namespace

void add_label_commands(Commands& commands) {
  commands.push_back(
      {.name = "label",
       .summary = "Give a party the name that the model sees; alone, list the labels",
       .example = "ledgerveil label \"Person 7\" nanny",
       .options = {{"PARTY", "", "A pseudonym, label or name"},
                   {"LABEL", "", "What the model will read in its place"},
                   {.name = "--remove",
                    .help = "Take the party's label away",
                    .is_owner_only = true},
                   json_option()},
       .run = label,
       .runs_in_chat = true});
}

}  // namespace ledgerveil::cli
