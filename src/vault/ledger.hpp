// What the vault holds, in memory, with every transaction once. Private: none of this text may
// reach the view except through enrich and the policy.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/account_type.hpp"
#include "core/activity.hpp"
#include "core/date.hpp"
#include "core/money.hpp"
#include "core/text_arena.hpp"

namespace ledgerveil::vault {

using AccountId = std::int32_t;
using ImportId = std::int32_t;
using TransactionId = std::int64_t;

// Stands for a number or an address under the vault's key. 0 means that there is none.
using KeyedHash = std::int64_t;

struct Account {
  AccountId id = 0;
  std::string name;  // The owner's, else the type and a number.
  AccountType type = AccountType::kUnknown;
  Currency currency;
  std::vector<KeyedHash> numbers;       // Comparable with a descriptor's hashes.
  std::vector<std::string> last_fours;  // Of those numbers.
  std::optional<Period> covered;        // From its first statement's start to its last one's end.
  std::string service;                  // For a wallet or a processor: "PayPal".
};

// The distinct text of one or more transactions, each part on one line. A long digit run or an
// IBAN in it is masked to its last four: "CARD ****5559".
struct Descriptor {
  std::string_view name;
  std::string_view memo;
  std::string_view type;
  std::string_view bank_category;
  std::uint16_t merchant_code = 0;
  Activity activity = Activity::kUnstated;
  KeyedHash counterparty_account = 0;  // From the file's own field for it.
  // Each IBAN, e-mail address and long number in the text. A number may be an account or a phone,
  // but as well a reference that many parties share.
  std::vector<KeyedHash> identifiers;
};

struct Entry {
  TransactionId id = 0;
  Money amount;
  Date date;
  AccountId account = 0;
  std::uint32_t descriptor = 0;  // Index into `Ledger::descriptors`.
  ImportId first_import = 0;     // 0 for a cash entry that the owner added.
};

// A share of a transaction, as its file states it. Two or more add up to the transaction.
struct StatedPart {
  Money amount;
  Activity activity = Activity::kUnstated;
  std::string bank_category;
};

struct Ledger {
  std::vector<Account> accounts;          // By id.
  std::vector<Descriptor> descriptors;    // May hold some that no entry uses.
  std::vector<Entry> entries;             // By date, then id.
  std::vector<std::string> holder_names;  // From statements and from the owner; often empty.
  std::map<TransactionId, std::vector<StatedPart>> parts;
  // Transactions with the same hash belong together, as their file says.
  std::map<TransactionId, KeyedHash> links;
  TextArena text;

  [[nodiscard]] const Account& account(AccountId id) const {
    const auto is_before = [&](const Account& candidate) { return candidate.id < id; };
    return accounts.at(std::partition_point(accounts.begin(), accounts.end(), is_before) -
                       accounts.begin());
  }
  [[nodiscard]] const Descriptor& descriptor_of(const Entry& entry) const {
    return descriptors[entry.descriptor];
  }
};

}  // namespace ledgerveil::vault
