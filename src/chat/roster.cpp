#include "chat/roster.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "chat/veil/typed_words.hpp"
#include "chat/veil/word_sense.hpp"
#include "core/text.hpp"
#include "enrich/lexicon/lexicon.hpp"
#include "policy/redact.hpp"
#include "publish/publication.hpp"

namespace ledgerveil::chat {
namespace {

constexpr const char* kHolder = "the account holder";

void add_parties(const publish::Publication& publication, const vault::PartyRecords& records,
                 Roster& roster) {
  for (std::size_t index = 0; index < publication.names.size(); ++index) {
    const enrich::Party& party = publication.parties.all[index];
    const publish::PartyName& name = publication.names[index];
    std::string pseudonym;
    if (const auto record = records.all().find(name.record); record != records.all().end()) {
      pseudonym = policy::PublicText::pseudonym(record->second.noun, name.record).text();
    }
    if (!name.is_hidden()) {
      roster.push_back({Bearer::kPublic, name.text.text(), "", pseudonym});
      continue;
    }
    const bool is_person = party.nature == enrich::Nature::kPerson;
    roster.push_back(
        {is_person ? Bearer::kPerson : Bearer::kBusiness, party.name, name.text.text(), pseudonym});
    if (name.source == publish::NameSource::kLabel) {
      roster.push_back({Bearer::kPublic, name.text.text()});
    }
  }
}

// A child or a partner is often named only in a memo. Call this last: a word that the roster has
// already keeps its own stand-in.
void add_names_in_memos(const publish::Publication& publication, Roster& roster) {
  const vault::Ledger& ledger = publication.consolidated.ledger;
  std::unordered_set<std::string> seen;
  for (const RosterEntry& entry : roster) {
    for (const std::string& word : text::folded_words(entry.name)) seen.insert(word_key(word));
  }
  std::vector<bool> is_read(ledger.descriptors.size());
  for (std::size_t entry = 0; entry < ledger.entries.size(); ++entry) {
    const std::uint32_t index = ledger.entries[entry].descriptor;
    if (!publication.name_of(entry).is_hidden() || is_read[index]) continue;
    is_read[index] = true;
    const vault::Descriptor& row = ledger.descriptors[index];
    for (std::string& word : text::folded_words(fmt::format("{} {}", row.name, row.memo))) {
      if (word.size() > 3 && lexicon::is_given_name(word) && seen.insert(word_key(word)).second &&
          word_sense(word) == WordSense::kDistinctive) {
        roster.push_back({Bearer::kBusiness, std::move(word), std::string(policy::kRedacted)});
      }
    }
  }
}

}  // namespace

Roster roster_of(vault::Vault& vault) {
  const publish::Publication publication = publish::work_out(vault);
  const vault::Ledger& ledger = publication.consolidated.ledger;
  Roster roster;
  add_parties(publication, vault::PartyRecords(vault), roster);
  for (const std::string& name : ledger.holder_names) {
    roster.push_back({Bearer::kPerson, name, kHolder});
  }
  roster.push_back({Bearer::kPerson, text::join(publication.parties.holder_words, " "), kHolder});
  for (const vault::Account& account : ledger.accounts) {
    roster.push_back({Bearer::kPublic, account.name});
    for (const std::string& last_four : account.last_fours) {
      roster.push_back({Bearer::kAccount, last_four, account.name});
    }
  }
  for (const vault::OwnCategory& category : publication.own_categories) {
    roster.push_back({Bearer::kPublic, category.name});
  }
  add_names_in_memos(publication, roster);
  return roster;
}

std::string write_roster(const Roster& roster) {
  std::string lines;
  for (const RosterEntry& entry : roster) {
    lines +=
        fmt::format("{}\t{}\t{}\t{}\n", static_cast<char>(entry.bearer), text::one_line(entry.name),
                    text::one_line(entry.stand_in), entry.pseudonym);
  }
  return lines;
}

Roster parse_roster(std::string_view lines) {
  Roster roster;
  const auto take_until = [&](char end) {
    const std::string_view field = lines.substr(0, lines.find(end));
    lines = lines.substr(field.size() + 1);
    return std::string(field);
  };
  while (!lines.empty()) {
    roster.push_back({static_cast<Bearer>(take_until('\t').at(0)), take_until('\t'),
                      take_until('\t'), take_until('\n')});
  }
  return roster;
}

}  // namespace ledgerveil::chat
