// What `label`, `hide` and `show` share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "vault/choices/party_records.hpp"

namespace ledgerveil::cli {

struct RecordedParty {
  std::string pseudonym;
  std::string shown_as;  // Empty if the ledger no longer has its transactions.
  vault::PartyRecord record;
  bool is_hidden = false;
  std::string_view reason;
};

// Changes the record of each party that PARTY names, and publishes. Returns them as they now are.
std::vector<RecordedParty> edit_party(const Invocation& invocation,
                                      const std::function<void(vault::PartyRecord&)>& edit);

[[nodiscard]] std::vector<RecordedParty> recorded_parties(vault::Vault& vault);

}  // namespace ledgerveil::cli
