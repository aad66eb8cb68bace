// Everything that is worked out from the vault, private text beside what the model gets in its
// place. The view is written from it, and `review` and `export` read it.
#pragma once

#include <cstdint>
#include <vector>

#include "enrich/enrich.hpp"
#include "policy/public_text.hpp"
#include "vault/choices/party_records.hpp"
#include "vault/choices/preferences.hpp"
#include "vault/merge/consolidate.hpp"

namespace ledgerveil::publish {

enum class NameSource : std::uint8_t { kBuiltIn, kStatement, kLabel, kPseudonym };

struct PartyName {
  policy::PublicText text = policy::PublicText::built_in("");
  NameSource source = NameSource::kPseudonym;
  std::string_view reason;
  vault::PartyId record = 0;  // 0 if the vault has no need to remember this party.

  [[nodiscard]] bool is_hidden() const { return source >= NameSource::kLabel; }
};

struct Publication {
  vault::Consolidated consolidated;
  vault::Settings settings;
  std::vector<vault::Rule> rules;
  std::vector<vault::OwnCategory> own_categories;
  std::vector<vault::Budget> budgets;
  enrich::Parties parties;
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
};

// Records any new pseudonym in the vault's open transaction.
[[nodiscard]] Publication work_out(vault::Vault& vault, vault::BankRecords records);
[[nodiscard]] Publication work_out(vault::Vault& vault);

// The party's record, which is made if it has none.
vault::PartyId record_party(vault::Vault& vault, const Publication& publication,
                            std::uint32_t party);

}  // namespace ledgerveil::publish
