// Chooses the stated balances, the banks' and the owner's, from which an account's balance on any
// other day is worked out.
#pragma once

#include <span>

#include "core/account_type.hpp"
#include "vault/merge/coverage.hpp"

namespace ledgerveil::vault {

// Thins out `coverage.anchors`, which holds every statement's closing balance, and adds the
// owner's. If the latest is the owner's, `coverage.balance` then follows from it. Both spans are by
// date.
void choose_anchors(AccountType type, std::span<const DatedBalance> owners,
                    std::span<const Movement> movements, Coverage& coverage);

}  // namespace ledgerveil::vault
