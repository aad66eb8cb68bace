#include "publish/publication.hpp"

#include "publish/party_names.hpp"
#include "publish/recognise_parties.hpp"
#include "publish/rulings.hpp"

namespace ledgerveil::publish {

const vault::PartyRecord& Publication::record(vault::PartyId id) const {
  static const vault::PartyRecord blank;
  return id != 0 ? records.at(id) : blank;
}

Publication find_parties(const vault::Vault& vault, vault::BankRecords records) {
  Publication publication = {.consolidated = vault::consolidate(vault, std::move(records)),
                             .settings = vault::load_settings(vault),
                             .own_categories = vault::load_own_categories(vault),
                             .budgets = vault::load_budgets(vault)};
  publication.parties = enrich::identify_parties(publication.consolidated.ledger);
  return publication;
}

void find_meanings(const vault::Vault& vault, const std::vector<vault::PartyId>& record_ids,
                   Publication& publication) {
  const vault::Consolidated& consolidated = publication.consolidated;
  publication.rules = vault::load_rules(vault);
  publication.splits = vault::load_splits(vault, consolidated);
  enrich::Rulings rulings =
      apply_rules(publication.rules, consolidated, publication.parties, record_ids);
  apply_splits(publication.splits, consolidated.ledger, rulings);
  publication.meanings = enrich::interpret(consolidated.ledger, publication.parties, rulings);
}

Publication work_out(const vault::Vault& vault) {
  Publication publication = find_parties(vault, vault::load_bank_records(vault));
  std::vector<vault::KeyedHash> keys;
  keys.reserve(publication.parties.all.size());
  for (const enrich::Party& party : publication.parties.all) {
    keys.push_back(key_anchor(party, vault.hasher()));
  }
  const std::vector<vault::PartyId> record_ids = vault::parties_anchored_by(vault, keys);
  publication.records = vault::load_party_records(vault.database());
  find_meanings(vault, record_ids, publication);
  publication.names = name_parties(publication, record_ids);
  return publication;
}

}  // namespace ledgerveil::publish
