// Rows that have no other party worth naming: cash, fees, interest, the owner's own money and a
// business's takings. Each sort is one party under a built-in phrase.
#pragma once

#include <optional>

#include "enrich/identify/identity.hpp"
#include "enrich/parse/name_bounds.hpp"

namespace ledgerveil::enrich {

// All that a bank writes without naming anyone.
inline constexpr Roles kBankRoles = kSkippedRoles | role::kChannel | role::kBanking | role::kLink |
                                    role::kCash | role::kFee | role::kInterest | role::kReward |
                                    role::kOwnAccount | role::kOwnTransfer | role::kCardBill |
                                    role::kCardPaid | role::kConversion | role::kMonth | role::kEnd;

[[nodiscard]] std::optional<Identity> judge_bank_row(const Description& row);

// For a row that is known to be this activity. Empty if it has another party, who is yet to be
// read.
[[nodiscard]] std::optional<Identity> judge_as(const Description& row, Activity activity);

// For a row in which no one but the holder is named.
[[nodiscard]] Identity judge_nameless(const Description& row);

}  // namespace ledgerveil::enrich
