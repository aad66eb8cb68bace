// Commits the vault and replaces the view, so that a crash at any moment leaves the old ledger or
// the new one. The new view is whole on the disk before the vault commits, so a full disk stops
// both.
#pragma once

#include <cstdint>

#include "publish/publication.hpp"

namespace ledgerveil::publish {

enum class Change : std::uint8_t {
  kOrdinary,
  kHidesSomething,  // The old view goes first: a crash must not leave it showing.
};

Publication commit(vault::Vault& vault, vault::BankRecords records,
                   Change change = Change::kOrdinary);
Publication commit(vault::Vault& vault, Change change = Change::kOrdinary);

// Whether the view is there, sound, and from this state of the vault and this release.
[[nodiscard]] bool is_view_fresh(const vault::Vault& vault);

// Rebuilds a view that is not fresh. Leaves that to any command that is writing now.
void refresh_view(const Home& home);

}  // namespace ledgerveil::publish
