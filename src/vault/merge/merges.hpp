// Accounts that an import made one, remembered so that undoing it can part them. A merge that the
// owner asks for is not remembered.
#pragma once

#include <string>
#include <vector>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

// Call it after the import is stored, and before `merge_accounts`.
void remember_merge(Vault& vault, ImportId import, AccountId from, AccountId into);

// By the names of the accounts that had been taken in.
struct Parting {
  std::vector<std::string> parted;
  // A later import or merge has gone into the account, and nothing says which half that belongs to.
  std::vector<std::string> still_merged;
};

// Call it when the import's statements are gone, and before its answers are.
Parting part_accounts(Vault& vault, ImportId import);

}  // namespace ledgerveil::vault
