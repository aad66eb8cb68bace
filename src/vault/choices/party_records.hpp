// What the vault remembers of parties: pseudonym, label, approval and why a name is hidden, and the
// anchors by which each is known again however a later classifier groups the descriptors.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "policy/approval.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

using PartyId = std::int64_t;

// What the owner said of this party in particular, from the loosest to the strictest.
enum class Visibility : std::uint8_t { kShown, kAutomatic, kHidden };

// Stored as these numbers.
enum class HoldCause : std::uint8_t { kAccount, kCategory, kPerson, kSensitive };

// A reason for which the party was hidden. It outlasts its cause: undoing the import or overruling
// the category leaves it in place, and only the owner's `show` releases it.
struct Hold {
  HoldCause cause = HoldCause::kSensitive;
  std::string subject;  // The account's id or the category's name.

  auto operator<=>(const Hold&) const = default;
};

struct PartyRecord {
  std::string noun;  // With the id, its pseudonym: "Person 7".
  std::string label;
  Visibility visibility = Visibility::kAutomatic;
  std::optional<policy::Approval> approval;
  std::set<Hold> holds;
  KeyedHash name_hash = 0;  // Of a name that this record keeps out of view, whoever bears it.

  // Null if there is none. Showing a party by name outranks its being sensitive, and nothing else.
  [[nodiscard]] const Hold* hold_in_force() const;
  [[nodiscard]] bool withholds_name() const;
  // Keeps what both approve, and all that either hides.
  void tighten(const PartyRecord& other);

  bool operator==(const PartyRecord&) const = default;
};

using RecordsById = std::map<PartyId, PartyRecord>;

[[nodiscard]] RecordsById load_party_records(const sqlite::Database& database);
// For each anchor its party, or 0.
[[nodiscard]] std::vector<PartyId> parties_anchored_by(const Vault& vault,
                                                       std::span<const KeyedHash> anchors);

// Every change is written through to the vault.
class PartyRecords {
 public:
  explicit PartyRecords(Vault& vault);

  [[nodiscard]] const RecordsById& all() const { return records_; }
  [[nodiscard]] const PartyRecord& at(PartyId id) const { return records_.at(id); }
  // 0 if no party has this anchor.
  [[nodiscard]] PartyId owner_of(KeyedHash anchor) const;

  PartyId add(const PartyRecord& record);
  void update(PartyId id, const PartyRecord& record);
  void anchor(KeyedHash anchor, PartyId id);
  // For very many, as a command's last step: `owner_of` does not learn of them.
  void store_anchors(std::vector<std::pair<KeyedHash, PartyId>> anchors);
  // `into` keeps its number, and gains the other's rules and anchors, and all that hides it.
  void merge(PartyId from, PartyId into);
  // A new party with the other's label and rules, hidden if that is. No approval is inherited.
  PartyId split_from(PartyId other, std::string_view noun);

 private:
  Vault& vault_;
  RecordsById records_;
  std::unordered_map<KeyedHash, PartyId> anchors_;
  sqlite::Statement write_record_;
  sqlite::Statement write_anchor_;
};

}  // namespace ledgerveil::vault
