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
  // For each party its record, or 0.
  [[nodiscard]] const std::vector<vault::PartyId>& ids() const { return ids_; }
  [[nodiscard]] vault::PartyRecords& records() { return records_; }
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
  std::vector<std::string_view> nouns_;
  vault::PartyRecords records_;
  std::vector<std::uint32_t> order_;
  std::vector<vault::PartyId> ids_;
  std::vector<Anchor> anchors_;   // Keys first: a party's key is the best claim to a record.
  std::vector<Anchor> borrowed_;  // Descriptors that are mainly another party's.
};

// The first word of each party's pseudonym. Among those that are no person or employer it depends
// only on whether the category is known, which the model sees anyway, so it marks none as
// sensitive.
[[nodiscard]] std::vector<std::string_view> nouns_of(const enrich::Parties& parties);
[[nodiscard]] vault::KeyedHash key_anchor(const enrich::Party& party, const vault::Hasher& hasher);

}  // namespace ledgerveil::publish
