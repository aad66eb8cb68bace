// Rows that move the owner's own money, by their wording: to savings, to a broker, off a card.
// These are transfers even when the other account was not imported, so the wording must be sure.
#pragma once

#include <optional>
#include <string_view>

#include "enrich/identify/identity.hpp"

namespace ledgerveil::enrich {

// `opening` is the words from the start that are all the bank's own.
[[nodiscard]] std::optional<Identity> judge_own_money(const Description& row, Range opening);

// A pot or a space, whose name may look like anything.
[[nodiscard]] std::optional<Identity> judge_pot(const Description& row);

[[nodiscard]] Identity own_transfer(const Description& row);
[[nodiscard]] Identity transfer_identity(std::string_view phrase, Activity activity,
                                         TransferChance chance = TransferChance::kSure);

}  // namespace ledgerveil::enrich
