// What the vault remembers of parties: pseudonym, label and visibility, and the anchors by which
// each is known again however a later classifier groups the descriptors.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>

#include "vault/vault.hpp"

namespace ledgerveil::vault {

using PartyId = std::int64_t;

// From the loosest to the strictest.
enum class Visibility : std::uint8_t { kShown, kAutomatic, kHidden };

struct PartyRecord {
  std::string noun;  // With the id, its pseudonym: "Person 7".
  std::string label;
  Visibility visibility = Visibility::kAutomatic;
};

// Every change is written through to the vault.
class PartyRecords {
 public:
  explicit PartyRecords(Vault& vault);

  [[nodiscard]] const std::map<PartyId, PartyRecord>& all() const { return records_; }
  [[nodiscard]] const PartyRecord& at(PartyId id) const { return records_.at(id); }
  // 0 if no party has this anchor.
  [[nodiscard]] PartyId owner_of(KeyedHash anchor) const;

  PartyId add(const PartyRecord& record);
  void update(PartyId id, const PartyRecord& record);
  void anchor(KeyedHash anchor, PartyId id);
  // `into` keeps its number, and gains the other's rules, anchors and any stricter visibility.
  void merge(PartyId from, PartyId into);
  // A new party with the other's label and rules, hidden if that is. Being shown is not inherited.
  PartyId split_from(PartyId other, std::string_view noun);

 private:
  Vault& vault_;
  std::map<PartyId, PartyRecord> records_;
  std::unordered_map<KeyedHash, PartyId> anchors_;
  sqlite::Statement write_record_;
  sqlite::Statement write_anchor_;
};

}  // namespace ledgerveil::vault
