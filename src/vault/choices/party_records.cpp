#include "vault/choices/party_records.hpp"

#include <algorithm>

#include "vault/choices/preferences.hpp"

namespace ledgerveil::vault {

PartyRecords::PartyRecords(Vault& vault)
    : vault_(vault),
      write_record_(vault.database().prepare("INSERT OR REPLACE INTO parties VALUES (?, ?, ?, ?)")),
      write_anchor_(
          vault.database().prepare("INSERT OR REPLACE INTO party_anchors VALUES (?, ?)")) {
  sqlite::Statement row = vault.database().query("SELECT id, noun, label, visibility FROM parties");
  while (row.step()) {
    const bool is_known = row.integer(3) == 0 || row.integer(3) == 1;
    records_[row.integer(0)] = {
        std::string(row.text(1)), std::string(row.text(2)),
        is_known ? static_cast<Visibility>(row.integer(3)) : Visibility::kHidden};
  }
  row = vault.database().query("SELECT anchor_hash, party_id FROM party_anchors");
  while (row.step()) anchors_.emplace(row.integer(0), row.integer(1));
}

PartyId PartyRecords::owner_of(KeyedHash anchor) const {
  const auto found = anchors_.find(anchor);
  return found != anchors_.end() ? found->second : 0;
}

PartyId PartyRecords::add(const PartyRecord& record) {
  const PartyId id = vault_.take(Counter::kParty);
  update(id, record);
  return id;
}

void PartyRecords::update(PartyId id, const PartyRecord& record) {
  write_record_.run(id, record.noun, record.label, static_cast<int>(record.visibility));
  records_[id] = record;
}

void PartyRecords::anchor(KeyedHash anchor, PartyId id) {
  PartyId& owner = anchors_[anchor];
  if (owner != id) write_anchor_.run(anchor, id);
  owner = id;
}

void PartyRecords::merge(PartyId from, PartyId into) {
  PartyRecord merged = at(into);
  merged.visibility = std::max(merged.visibility, at(from).visibility);
  if (merged.label.empty()) merged.label = at(from).label;
  update(into, merged);
  sqlite::Database& database = vault_.database();
  database.run("UPDATE rules SET party_id = ? WHERE party_id = ?", into, from);
  database.run("UPDATE party_anchors SET party_id = ? WHERE party_id = ?", into, from);
  database.run("DELETE FROM parties WHERE id = ?", from);
  for (auto& [anchor, owner] : anchors_) {
    if (owner == from) owner = into;
  }
  records_.erase(from);
}

PartyId PartyRecords::split_from(PartyId other, std::string_view noun) {
  const PartyId id = add(
      {std::string(noun), at(other).label, std::max(at(other).visibility, Visibility::kAutomatic)});
  for (Rule rule : load_rules(vault_)) {
    if (rule.party != other) continue;
    rule.party = id;
    add_rule(vault_, rule);
  }
  return id;
}

}  // namespace ledgerveil::vault
