// Ties the parties that the classifier finds today to those that the vault remembers, so that a
// pseudonym, a label or `hide` outlives new statements and a better classifier.
#pragma once

#include <cstdint>
#include <vector>

#include "enrich/enrich.hpp"
#include "vault/choices/party_records.hpp"
#include "vault/merge/consolidate.hpp"

namespace ledgerveil::publish {

// Parties are indexes into `enrich::Parties::all`.
class PartyRecogniser {
 public:
  // Merges the records of parties that have become one, and splits those that have come apart.
  PartyRecogniser(vault::Vault& vault, const vault::Consolidated& consolidated,
                  const enrich::Parties& parties);

  // By their first transaction, so that no number gives away how a name is spelt.
  [[nodiscard]] const std::vector<std::uint32_t>& in_order() const { return order_; }
  // 0 if the party has no record.
  [[nodiscard]] vault::PartyId id_of(std::uint32_t party) const { return ids_[party]; }
  [[nodiscard]] const vault::PartyRecords& records() const { return records_; }
  // Gives the party a record, if it has none.
  vault::PartyId record(std::uint32_t party);
  // Anchors each recorded party to all that is now its own.
  void store_anchors();

 private:
  struct Anchor {
    vault::KeyedHash hash;
    std::uint32_t party;
  };

  void gather_anchors(const vault::Hasher& hasher, const vault::Consolidated& consolidated);
  void settle();

  const enrich::Parties& parties_;
  vault::PartyRecords records_;
  std::vector<std::uint32_t> order_;
  std::vector<vault::PartyId> ids_;
  std::vector<Anchor> anchors_;   // Keys first: a party's key is the best claim to a record.
  std::vector<Anchor> borrowed_;  // Descriptors that are mainly another party's.
};

[[nodiscard]] std::string_view noun_for(enrich::Nature nature);
[[nodiscard]] vault::KeyedHash key_anchor(const enrich::Party& party, const vault::Hasher& hasher);

}  // namespace ledgerveil::publish
