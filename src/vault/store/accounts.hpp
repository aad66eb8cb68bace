// Naming, storing and merging accounts.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vault/merge/match_rows.hpp"
#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

// By name, in either case. Null if there is none.
[[nodiscard]] const AccountRecord* find_account(const std::vector<AccountRecord>& accounts,
                                                std::string_view name);
// "Checking 2", if "Checking 1" is taken.
[[nodiscard]] std::string unused_name(const std::vector<AccountRecord>& accounts, AccountType type);
// From the owner's name for it: "Joint savings", "Girokonto", "Visa".
[[nodiscard]] AccountType type_suggested_by(std::string_view name);

// The one with most transactions, and of equals the first by its code: the tools' default too.
// Empty if there is no account.
[[nodiscard]] std::optional<Currency> ledger_currency(const BankRecords& records);

[[nodiscard]] AccountRecord load_account(const Vault& vault, AccountId id);
// Adds it if its id is 0, and otherwise updates it. Returns its id.
AccountId store_account(Vault& vault, const AccountRecord& account);

// Moves all that `from` holds to `into`, and its name too if only `from` has one from the owner.
// Returns which transactions both had, which become one.
RowMatches merge_accounts(Vault& vault, const AccountRecord& from, const AccountRecord& into);

// Keeps one that the owner has hidden, so that it is still hidden when its file is imported again.
void delete_empty_accounts(Vault& vault);

}  // namespace ledgerveil::vault
