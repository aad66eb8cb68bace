#include "cli/ledger/party_edits.hpp"

#include <map>

#include "cli/ledger/arguments.hpp"
#include "publish/assign_pseudonyms.hpp"
#include "publish/publish.hpp"

namespace ledgerveil::cli {
namespace {

std::vector<RecordedParty> describe(const vault::RecordsById& records,
                                    const publish::Publication& publication) {
  std::map<vault::PartyId, const publish::PartyName*> names;
  for (const publish::PartyName& name : publication.names) names.emplace(name.record, &name);
  std::vector<RecordedParty> parties;
  for (const auto& [id, record] : records) {
    parties.push_back({policy::PublicText::pseudonym(record.noun, id).text(), "", record});
    if (const auto name = names.find(id); name != names.end()) {
      parties.back().shown_as = name->second->text.text();
      parties.back().is_hidden = name->second->is_hidden();
      parties.back().reason = name->second->reason;
    }
  }
  return parties;
}

std::map<vault::PartyId, const enrich::Party*> records_named(
    vault::Vault& vault, const publish::Publication& publication, const std::string& typed) {
  // A pseudonym names its record even under a label, and after its transactions were undone.
  for (const auto& [id, record] : publication.records) {
    if (policy::PublicText::pseudonym(record.noun, id).text() != typed) continue;
    for (std::size_t party = 0; party < publication.names.size(); ++party) {
      if (publication.names[party].record == id) return {{id, &publication.parties.all[party]}};
    }
    return {{id, nullptr}};
  }
  std::map<vault::PartyId, const enrich::Party*> named;
  for (const std::uint32_t party : known_parties(publication, typed)) {
    named[publish::record_party(vault, publication, party)] = &publication.parties.all[party];
  }
  return named;
}

vault::RecordsById edit_records(vault::Vault& vault, const std::string& typed,
                                const PartyEdit& edit) {
  const publish::Publication publication = publish::work_out(vault);
  const auto named = records_named(vault, publication, typed);
  vault::PartyRecords records(vault);
  vault::RecordsById edited;
  for (const auto& [id, party] : named) {
    edit(edited[id] = records.at(id), party);
    records.update(id, edited[id]);
  }
  return edited;
}

}  // namespace

std::vector<RecordedParty> edit_party(const Invocation& invocation, const PartyEdit& edit) {
  vault::Vault vault = existing_vault(invocation);
  const vault::RecordsById edited = edit_records(vault, *invocation.value("PARTY"), edit);
  return describe(edited, publish::commit(vault, publish::Change::kHidesSomething));
}

std::vector<RecordedParty> recorded_parties(const vault::Vault& vault) {
  const publish::Publication publication = publish::work_out(vault);
  return describe(publication.records, publication);
}

}  // namespace ledgerveil::cli
