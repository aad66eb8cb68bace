// The accounts that the owner added without a statement, and the balances that the owner stated.
#pragma once

#include <set>
#include <vector>

#include "vault/store/bank_records.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

struct OwnersBalance {
  AccountId account = 0;
  DatedBalance balance;
};

[[nodiscard]] std::set<AccountId> load_added_accounts(const Vault& vault);
void mark_as_added(Vault& vault, AccountId account);
// Forgets its balances too.
void unmark_as_added(Vault& vault, AccountId account);

// By date, and on one date the newest last.
[[nodiscard]] std::vector<OwnersBalance> load_owners_balances(const Vault& vault);
// Replaces one of the same account and day.
void store_owners_balance(Vault& vault, const OwnersBalance& stated);
void remove_owners_balance(Vault& vault, AccountId account, Date day);

}  // namespace ledgerveil::vault
