#include "publish/recognise_parties.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "policy/public_text.hpp"

namespace ledgerveil::publish {
namespace {

using vault::PartyId;
using vault::Visibility;

constexpr std::uint32_t kNobody = ~0U;

}  // namespace

std::vector<std::string_view> nouns_of(const enrich::Parties& parties) {
  std::vector<std::string_view> nouns(parties.all.size(), policy::kPartyNoun);
  for (std::size_t entry = 0; entry < parties.clue_of_entry.size(); ++entry) {
    const std::uint32_t party = parties.of_entry[entry];
    const enrich::Nature nature = parties.all[party].nature;
    const Category category = parties.clues[parties.clue_of_entry[entry]].category;
    if (nature == enrich::Nature::kPerson) {
      nouns[party] = policy::kPersonNoun;
    } else if (nature == enrich::Nature::kEmployer) {
      nouns[party] = policy::kEmployerNoun;
    } else if (nature != enrich::Nature::kGeneric &&
               !is_one_of(category, {Category::kUncategorized, Category::kPeople,
                                     Category::kPayroll, Category::kTransfer})) {
      nouns[party] = policy::kBusinessNoun;
    }
  }
  return nouns;
}

vault::KeyedHash key_anchor(const enrich::Party& party, const vault::Hasher& hasher) {
  return hasher.of_text("party " + party.key);
}

PartyRecogniser::PartyRecogniser(vault::Vault& vault, const vault::Consolidated& consolidated,
                                 const enrich::Parties& parties)
    : parties_(parties), nouns_(nouns_of(parties)), records_(vault), ids_(parties.all.size()) {
  std::vector<bool> is_listed(parties.all.size());
  for (const std::uint32_t party : parties.of_entry) {
    if (!is_listed[party]) order_.push_back(party);
    is_listed[party] = true;
  }
  gather_anchors(vault.hasher(), consolidated);
  if (!records_.all().empty()) settle();
}

void PartyRecogniser::gather_anchors(const vault::Hasher& hasher,
                                     const vault::Consolidated& consolidated) {
  for (const std::uint32_t party : order_) {
    anchors_.push_back({key_anchor(parties_.all[party], hasher), party});
  }
  // One text can be two parties, such as a shop and the employer that it also is, so the direction
  // of the money is part of the anchor.
  std::vector<std::uint32_t> holder(2 * consolidated.descriptor_hashes.size(), kNobody);
  const auto add = [&](std::uint32_t descriptor, std::size_t entry) {
    const bool is_in = consolidated.ledger.entries[entry].amount.is_in();
    const Anchor anchor = {consolidated.descriptor_hashes[descriptor] ^ (is_in ? 2 : 0),
                           parties_.of_entry[entry]};
    std::uint32_t& held_by = holder[2 * descriptor + (is_in ? 1 : 0)];
    if (held_by == kNobody) {
      held_by = anchor.party;
      anchors_.push_back(anchor);
    } else if (held_by != anchor.party) {
      borrowed_.push_back(anchor);
    }
  };
  const std::vector<vault::Entry>& entries = consolidated.ledger.entries;
  for (std::size_t entry = 0; entry < entries.size(); ++entry)
    add(entries[entry].descriptor, entry);
  if (consolidated.other_descriptors.empty()) return;
  for (std::size_t entry = 0; entry < entries.size(); ++entry) {
    const auto [first, last] = consolidated.other_descriptors.equal_range(entries[entry].id);
    for (auto other = first; other != last; ++other) add(other->second, entry);
  }
}

void PartyRecogniser::settle() {
  std::map<PartyId, std::uint32_t> heirs;
  std::map<std::uint32_t, std::set<PartyId>> came_from;  // Records that went to another heir.
  for (const auto& [hash, party] : anchors_) {
    const PartyId id = records_.owner_of(hash);
    if (id != 0 && heirs.try_emplace(id, party).first->second != party) came_from[party].insert(id);
  }
  for (const auto& [id, party] : heirs) {
    if (ids_[party] == 0) ids_[party] = id;
  }
  for (const auto& [hash, party] : borrowed_) {
    const PartyId id = records_.owner_of(hash);
    if (id != 0 && ids_[party] == 0 && records_.at(id).visibility == Visibility::kHidden) {
      came_from[party].insert(id);
    }
  }

  for (const std::uint32_t party : order_) {
    const auto sources = came_from.find(party);
    if (sources == came_from.end()) continue;
    for (const PartyId source : sources->second) {
      if (ids_[party] == 0) {
        ids_[party] = records_.split_from(source, nouns_[party]);
      } else if (records_.at(source).withholds_name()) {
        vault::PartyRecord stricter = records_.at(ids_[party]);
        stricter.tighten(records_.at(source));
        records_.update(ids_[party], stricter);
      }
    }
  }
  for (const auto& [id, party] : heirs) {
    if (id != ids_[party]) records_.merge(id, ids_[party]);
  }
}

PartyId PartyRecogniser::record(std::uint32_t party) {
  if (ids_[party] == 0) {
    ids_[party] = records_.add({.noun = std::string(nouns_[party])});
  }
  return ids_[party];
}

void PartyRecogniser::store_anchors() {
  std::vector<std::pair<vault::KeyedHash, PartyId>> owned;
  for (const auto& [hash, party] : anchors_) {
    if (ids_[party] != 0) owned.emplace_back(hash, ids_[party]);
  }
  records_.store_anchors(std::move(owned));
}

}  // namespace ledgerveil::publish
