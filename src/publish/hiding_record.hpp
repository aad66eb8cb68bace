// A small copy, beside the vault, of all that it hides and of the numbers that it has used. It is
// what keeps names hidden and pseudonyms spent when another vault takes this one's place, even if
// this one can no longer be read.
#pragma once

#include "vault/vault.hpp"

namespace ledgerveil::publish {

[[nodiscard]] bool has_hiding_record(const Home& home);

// After the vault has committed. If it cannot be written, the old one is removed.
void write_hiding_record(vault::Vault& vault);

// Says that the vault is about to be replaced. False if there is no sound record.
[[nodiscard]] bool mark_hiding_record(const Home& home);

// If the record is marked, or is of another vault or a later state of this one, makes the vault
// hide all that it does. Call it before raising the revision.
void apply_hiding_record(vault::Vault& vault);

}  // namespace ledgerveil::publish
