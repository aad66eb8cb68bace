// Everything that is worked out from the vault, private text beside what the model gets in its
// place. The view is written from it, and `review` and `export` read it.
#pragma once

#include <cstdint>
#include <vector>

#include "enrich/enrich.hpp"
#include "policy/public_text.hpp"
#include "vault/choices/party_records.hpp"
#include "vault/choices/preferences.hpp"
#include "vault/choices/splits.hpp"
#include "vault/merge/consolidate.hpp"

namespace ledgerveil::publish {

enum class NameSource : std::uint8_t { kBuiltIn, kApproved, kLabel, kPseudonym };

struct PartyName {
  policy::PublicText text = policy::PublicText::built_in("");
  NameSource source = NameSource::kPseudonym;
  std::string_view reason;
  vault::PartyId record = 0;  // 0 if the vault has no need to remember this party.
  bool is_withheld = false;   // Hidden for a reason, and not merely unapproved.

  [[nodiscard]] bool is_hidden() const { return source >= NameSource::kLabel; }
};

struct Publication {
  vault::Consolidated consolidated;
  vault::Settings settings;
  std::vector<vault::Rule> rules;
  vault::Splits splits;
  std::vector<vault::OwnCategory> own_categories;
  std::vector<vault::Budget> budgets;
  enrich::Parties parties;
  vault::RecordsById records;
  std::vector<PartyName> names;  // One for each party.
  enrich::Meanings meanings;

  [[nodiscard]] const std::vector<vault::Entry>& entries() const {
    return consolidated.ledger.entries;
  }
  [[nodiscard]] const enrich::Party& party_of(std::size_t entry) const {
    return parties.all[parties.of_entry[entry]];
  }
  [[nodiscard]] const PartyName& name_of(std::size_t entry) const {
    return names[parties.of_entry[entry]];
  }
  // A blank one for 0.
  [[nodiscard]] const vault::PartyRecord& record(vault::PartyId id) const;
};

// Only reads. Every command that writes has assigned pseudonyms, so each party finds its record.
[[nodiscard]] Publication work_out(const vault::Vault& vault);

// The first two stages of working out, for `assign_pseudonyms`, which writes between them.
[[nodiscard]] Publication find_parties(const vault::Vault& vault, vault::BankRecords records);
void find_meanings(const vault::Vault& vault, const std::vector<vault::PartyId>& record_ids,
                   Publication& publication);

}  // namespace ledgerveil::publish
