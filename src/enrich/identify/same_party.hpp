// Finds the identities that are about one party under different spellings. A short form joins a
// full name only if it fits no other, so two people never share a pseudonym for want of evidence.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "enrich/identify/identity.hpp"

namespace ledgerveil::enrich {

// A identity whose row came with the counterparty's account number.
struct AccountUse {
  vault::KeyedHash account = 0;
  std::uint32_t identity = 0;

  auto operator<=>(const AccountUse&) const = default;
};

// For each identity, the first identity about the same party.
[[nodiscard]] std::vector<std::uint32_t> group_by_party(std::span<const Identity> identities,
                                                        std::span<const AccountUse> uses);

}  // namespace ledgerveil::enrich
