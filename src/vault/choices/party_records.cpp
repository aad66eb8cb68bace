#include "vault/choices/party_records.hpp"

#include <algorithm>

#include "sqlite/bulk_insert.hpp"
#include "vault/choices/preferences.hpp"
#include "vault/choices/tags.hpp"

namespace ledgerveil::vault {

const Hold* PartyRecord::hold_in_force() const {
  if (holds.empty()) return nullptr;
  const Hold& first = *holds.begin();  // Being sensitive comes last.
  return first.cause == HoldCause::kSensitive && visibility == Visibility::kShown ? nullptr
                                                                                  : &first;
}

bool PartyRecord::withholds_name() const {
  return !label.empty() || visibility == Visibility::kHidden || hold_in_force() != nullptr;
}

void PartyRecord::tighten(const PartyRecord& other) {
  visibility = std::max(visibility, other.visibility);
  if (approval != other.approval) {
    approval.reset();
    visibility = std::max(visibility, Visibility::kAutomatic);
  }
  if (label.empty()) label = other.label;
  if (name_hash == 0) name_hash = other.name_hash;
  holds.insert(other.holds.begin(), other.holds.end());
}

RecordsById load_party_records(const sqlite::Database& database) {
  RecordsById records;
  sqlite::Statement row =
      database.query("SELECT id, noun, label, visibility, approved_text, name_hash FROM parties");
  while (row.step()) {
    const bool is_known = row.integer(3) == 0 || row.integer(3) == 1;
    PartyRecord& record = records[row.integer(0)] = {
        .noun = std::string(row.text(1)),
        .label = std::string(row.text(2)),
        .visibility = is_known ? static_cast<Visibility>(row.integer(3)) : Visibility::kHidden,
        .name_hash = row.integer(5)};
    if (!row.is_null(4)) record.approval.emplace(std::string(row.text(4)));
  }
  row = database.query("SELECT party_id, cause, subject FROM party_holds");
  while (row.step()) {
    records[row.integer(0)].holds.insert(
        {static_cast<HoldCause>(row.integer(1)), std::string(row.text(2))});
  }
  return records;
}

std::vector<PartyId> parties_anchored_by(const Vault& vault, std::span<const KeyedHash> anchors) {
  sqlite::Statement row =
      vault.database().prepare("SELECT party_id FROM party_anchors WHERE anchor_hash = ?");
  std::vector<PartyId> ids;
  ids.reserve(anchors.size());
  for (const KeyedHash anchor : anchors)
    ids.push_back(row.bind(anchor).step() ? row.integer(0) : 0);
  return ids;
}

PartyRecords::PartyRecords(Vault& vault)
    : vault_(vault),
      records_(load_party_records(vault.database())),
      write_record_(vault.database().prepare(
          "INSERT INTO parties VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO UPDATE"
          " SET (noun, label, visibility, approved_text, name_hash) = (?2, ?3, ?4, ?5, ?6)")),
      write_anchor_(
          vault.database().prepare("INSERT OR REPLACE INTO party_anchors VALUES (?, ?)")) {
  sqlite::Statement row = vault.database().query("SELECT anchor_hash, party_id FROM party_anchors");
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
  const auto [place, is_new] = records_.try_emplace(id);
  PartyRecord& stored = place->second;
  if (!is_new && stored == record) return;
  std::optional<std::string_view> approved;
  if (record.approval) approved = record.approval->text();
  write_record_.run(id, record.noun, record.label, static_cast<int>(record.visibility), approved,
                    record.name_hash);
  if (stored.holds != record.holds) {
    vault_.database().run("DELETE FROM party_holds WHERE party_id = ?", id);
    for (const auto& [cause, subject] : record.holds) {
      vault_.database().run("INSERT INTO party_holds VALUES (?, ?, ?)", id, static_cast<int>(cause),
                            subject);
    }
  }
  stored = record;
}

void PartyRecords::anchor(KeyedHash anchor, PartyId id) {
  PartyId& owner = anchors_[anchor];
  if (owner != id) write_anchor_.run(anchor, id);
  owner = id;
}

void PartyRecords::store_anchors(std::vector<std::pair<KeyedHash, PartyId>> anchors) {
  std::erase_if(anchors, [&](const auto& one) { return owner_of(one.first) == one.second; });
  std::sort(anchors.begin(), anchors.end());  // The table's own order is far faster to insert.
  sqlite::BulkInsert insert(vault_.database(), "INSERT OR REPLACE INTO party_anchors VALUES (?, ?)",
                            sqlite::rows_at_once_for(anchors.size()));
  for (const auto& [hash, id] : anchors) insert.add(hash, id);
  insert.finish();
}

void PartyRecords::merge(PartyId from, PartyId into) {
  PartyRecord merged = at(into);
  merged.tighten(at(from));
  update(into, merged);
  sqlite::Database& database = vault_.database();
  database.run("UPDATE rules SET party_id = ? WHERE party_id = ?", into, from);
  database.run("UPDATE tag_rules SET party_id = ? WHERE party_id = ?", into, from);
  database.run("UPDATE party_anchors SET party_id = ? WHERE party_id = ?", into, from);
  database.run("DELETE FROM parties WHERE id = ?", from);
  for (auto& [anchor, owner] : anchors_) {
    if (owner == from) owner = into;
  }
  records_.erase(from);
}

PartyId PartyRecords::split_from(PartyId other, std::string_view noun) {
  PartyRecord part = {.noun = std::string(noun)};
  part.tighten(at(other));
  const PartyId id = add(part);
  for (Rule rule : load_rules(vault_)) {
    if (rule.party != other) continue;
    rule.party = id;
    add_rule(vault_, rule);
  }
  copy_tag_rules(vault_, other, id);
  return id;
}

}  // namespace ledgerveil::vault
