#include "publish/assign_pseudonyms.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "publish/party_names.hpp"
#include "publish/recognise_parties.hpp"

namespace ledgerveil::publish {
namespace {

using Holds = std::set<vault::Hold>;

// For each party, all that hides it now.
std::vector<Holds> present_holds(const Publication& publication,
                                 const std::vector<std::string>& hidden_categories) {
  using enum vault::HoldCause;
  std::set<vault::AccountId> hidden_accounts;
  for (const vault::AccountRecord& account : publication.consolidated.accounts) {
    if (account.is_hidden) hidden_accounts.insert(account.id);
  }
  std::vector<Holds> holds(publication.parties.all.size());
  for (std::size_t entry = 0; entry < publication.entries().size(); ++entry) {
    const enrich::Nature nature = publication.party_of(entry).nature;
    if (nature == enrich::Nature::kGeneric) continue;
    Holds& own = holds[publication.parties.of_entry[entry]];
    if (nature == enrich::Nature::kSensitive) own.insert({kSensitive, ""});
    if (const vault::AccountId account = publication.entries()[entry].account;
        hidden_accounts.contains(account)) {
      own.insert({kAccount, std::to_string(account)});
    }
    const auto hold_if_hidden = [&](std::string_view category) {
      const auto hidden = std::find(hidden_categories.begin(), hidden_categories.end(), category);
      if (hidden != hidden_categories.end()) own.insert({kCategory, *hidden});
    };
    const enrich::Meaning& meaning = publication.meanings[entry];
    const auto parts = publication.meanings.parts_of(entry);
    hold_if_hidden(meaning.category);
    for (const auto& part : parts) hold_if_hidden(part.meaning.category);
    if (nature == enrich::Nature::kBusiness && parts.empty() &&
        meaning.category == Category::kPeople) {
      own.insert({kPerson, ""});
    }
  }
  return holds;
}

void review_approval(const enrich::Party& party, const OwnersHiddenNames& hidden_names,
                     vault::PartyRecord& record) {
  if (record.visibility == vault::Visibility::kShown) {
    // Format 1 kept that a party was shown and not its text, which is fixed on first sight.
    if (!record.approval) record.approval.emplace(policy::text_to_approve(party.name).value_or(""));
    return;
  }
  // It was approved in a list of ordinary businesses, where it would no longer stand.
  if (record.approval &&
      (party.nature != enrich::Nature::kBusiness || hidden_names.resemble(party.name))) {
    record.approval.reset();
  }
}

void store_holds_and_approvals(const Publication& publication, const vault::Vault& vault,
                               PartyRecogniser& recogniser) {
  std::vector<Holds> holds =
      present_holds(publication, vault::load_hidden(vault, vault::HiddenList::kCategories));
  const OwnersHiddenNames hidden_names(publication, recogniser.ids());
  for (const std::uint32_t party : recogniser.in_order()) {
    const enrich::Party& found = publication.parties.all[party];
    // In one pass, so that the order of the numbers sets no sort of party apart.
    const bool is_built_in = found.nature <= enrich::Nature::kGeneric;
    if (is_built_in && holds[party].empty() && recogniser.ids()[party] == 0) continue;
    const vault::PartyId id = recogniser.record(party);
    vault::PartyRecord record = recogniser.records().at(id);
    record.holds.merge(holds[party]);
    review_approval(found, hidden_names, record);
    recogniser.records().update(id, record);
  }
}

// A name that is hidden and nowhere in view is remembered, so that it cannot come back as another
// party's: the same pharmacy from a file with no merchant codes, say.
void store_hidden_names(const Publication& publication, vault::PartyRecords& records) {
  std::unordered_set<vault::KeyedHash> in_view;
  for (const PartyName& name : publication.names) {
    if (!name.is_hidden()) in_view.insert(name_hash_of(name.text.text()));
  }
  for (std::size_t party = 0; party < publication.names.size(); ++party) {
    const vault::PartyId id = publication.names[party].record;
    if (id == 0) continue;
    vault::PartyRecord record = records.at(id);
    if (!record.withholds_name()) {
      record.name_hash = 0;
    } else if (const vault::KeyedHash hash = name_hash_of(publication.parties.all[party].name);
               !in_view.contains(hash)) {
      record.name_hash = hash;
    }
    records.update(id, record);
  }
}

}  // namespace

Publication assign_pseudonyms(vault::Vault& vault, vault::BankRecords records) {
  Publication publication = find_parties(vault, std::move(records));
  PartyRecogniser recogniser(vault, publication.consolidated, publication.parties);
  publication.records = recogniser.records().all();
  find_meanings(vault, recogniser.ids(), publication);  // Only now, as recognising can move rules.
  store_holds_and_approvals(publication, vault, recogniser);

  const auto name_all = [&] {
    publication.records = recogniser.records().all();
    publication.names = name_parties(publication, recogniser.ids());
  };
  name_all();
  for (const std::uint32_t party : recogniser.in_order()) {
    if (publication.names[party].is_hidden()) recogniser.record(party);
  }
  store_hidden_names(publication, recogniser.records());
  recogniser.store_anchors();
  name_all();
  return publication;
}

vault::PartyId record_party(vault::Vault& vault, const Publication& publication,
                            std::uint32_t party) {
  if (publication.names[party].record != 0) return publication.names[party].record;
  vault::PartyRecords records(vault);
  const vault::PartyId id =
      records.add({.noun = std::string(nouns_of(publication.parties)[party])});
  records.anchor(key_anchor(publication.parties.all[party], vault.hasher()), id);
  return id;
}

}  // namespace ledgerveil::publish
