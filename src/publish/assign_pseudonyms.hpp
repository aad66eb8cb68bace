// The one step of publishing that writes to the vault. It gives a record to each party that needs a
// pseudonym, and notes why any name is hidden, so that the name stays hidden when the reason goes.
#pragma once

#include <cstdint>

#include "publish/publication.hpp"

namespace ledgerveil::publish {

// Writes in the vault's open transaction. After it, `work_out` gives the same publication.
[[nodiscard]] Publication assign_pseudonyms(vault::Vault& vault, vault::BankRecords records);

// The party's record, which is made if it has none.
vault::PartyId record_party(vault::Vault& vault, const Publication& publication,
                            std::uint32_t party);

}  // namespace ledgerveil::publish
