// Naming and storing accounts. None is ever deleted: one that `undo` empties, or that is merged
// into another, keeps its id and all that the owner said of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vault/ledger.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

struct AccountRecord {
  AccountId id = 0;  // 0 until it is stored.
  std::string name;
  bool is_named_by_owner = false;
  AccountType type = AccountType::kUnknown;
  Currency currency;
  bool is_currency_assumed = false;  // No file and no flag has named it.
  bool is_hidden = false;
  // What it, and each account merged into it, was called. `store_account` keeps this list.
  std::vector<std::string> former_names;

  bool operator==(const AccountRecord&) const = default;
};

// By id, without those that are merged into another.
[[nodiscard]] std::vector<AccountRecord> load_accounts(const Vault& vault);
// A merged one too.
[[nodiscard]] AccountRecord load_account(const Vault& vault, AccountId id);
// Adds it if its id is 0, and otherwise updates it. Returns its id.
AccountId store_account(Vault& vault, const AccountRecord& account);

// By its name, else by a former one, in either case. Null if there is none.
[[nodiscard]] const AccountRecord* find_account(const std::vector<AccountRecord>& accounts,
                                                std::string_view name);
// "Checking 2", if an account is or was called "Checking 1".
[[nodiscard]] std::string unused_name(const std::vector<AccountRecord>& accounts, AccountType type);
// An account has one currency, so its rows in another go to a second one: "travel EUR".
[[nodiscard]] std::string name_in_currency(std::string_view name, Currency currency);
// From the owner's name for it: "Joint savings", "Girokonto", "Visa".
[[nodiscard]] AccountType type_suggested_by(std::string_view name);

}  // namespace ledgerveil::vault
