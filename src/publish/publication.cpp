#include "publish/publication.hpp"

#include "publish/party_names.hpp"
#include "publish/recognise_parties.hpp"
#include "publish/rulings.hpp"

namespace ledgerveil::publish {

Publication work_out(vault::Vault& vault, vault::BankRecords records) {
  Publication publication = {.consolidated = vault::consolidate(vault, std::move(records)),
                             .settings = vault::load_settings(vault),
                             .own_categories = vault::load_own_categories(vault),
                             .budgets = vault::load_budgets(vault)};
  const vault::Consolidated& consolidated = publication.consolidated;
  publication.parties = enrich::identify_parties(consolidated.ledger);
  PartyRecogniser recogniser(vault, consolidated, publication.parties);
  publication.rules = vault::load_rules(vault);  // Only now, as recognising can move them.
  publication.meanings = enrich::interpret(
      consolidated.ledger, publication.parties,
      apply_rules(publication.rules, consolidated, publication.parties, recogniser));
  publication.names = name_parties(
      publication, vault::load_hidden(vault, vault::HiddenList::kCategories), recogniser);
  recogniser.store_anchors();
  return publication;
}

Publication work_out(vault::Vault& vault) {
  return work_out(vault, vault::load_bank_records(vault));
}

vault::PartyId record_party(vault::Vault& vault, const Publication& publication,
                            std::uint32_t party) {
  if (publication.names[party].record != 0) return publication.names[party].record;
  const enrich::Party& found = publication.parties.all[party];
  vault::PartyRecords records(vault);
  const vault::PartyId id = records.add({.noun = std::string(noun_for(found.nature))});
  records.anchor(key_anchor(found, vault.hasher()), id);
  return id;
}

}  // namespace ledgerveil::publish
