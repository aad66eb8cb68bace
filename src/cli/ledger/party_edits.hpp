// What `label`, `hide` and `show` share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "publish/publication.hpp"

namespace ledgerveil::cli {

struct RecordedParty {
  std::string pseudonym;
  std::string shown_as;  // Empty if the ledger no longer has its transactions.
  vault::PartyRecord record;
  bool is_hidden = false;
  std::string_view reason;
};

// `party` is null if the ledger no longer has the record's transactions.
using PartyEdit = std::function<void(vault::PartyRecord& record, const enrich::Party* party)>;

// Changes the record of each party that PARTY names, and publishes. Returns them as they now are.
std::vector<RecordedParty> edit_party(const Invocation& invocation, const PartyEdit& edit);

[[nodiscard]] std::vector<RecordedParty> recorded_parties(const vault::Vault& vault);

}  // namespace ledgerveil::cli
