// What the banks said, in memory, table for table as the vault has it. A command loads
// it once, however many files it imports.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "vault/ledger.hpp"
#include "vault/mask.hpp"
#include "vault/store/descriptor_table.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

using StatementId = std::int32_t;

struct AccountRecord {
  AccountId id = 0;  // 0 until it is stored.
  std::string name;
  bool is_named_by_owner = false;
  AccountType type = AccountType::kUnknown;
  Currency currency;
  bool is_currency_assumed = false;  // No file and no flag has named it.
  bool is_hidden = false;
  KeyedHash former_number = 0;  // Its number, once every import into it has been undone.

  bool operator==(const AccountRecord&) const = default;
};

struct DatedBalance {
  Date date;
  Money amount;
};

struct StatementRecord {
  ImportId import = 0;
  AccountId account = 0;
  KeyedHash layout = 0;  // The same for two exports of one format with the same columns.
  AccountNumber number;
  KeyedHash bank = 0;
  std::vector<std::string> holder_names;
  std::optional<Period> period;  // As stated, else from its first row to its last.
  bool is_period_stated = false;
  std::optional<Money> opening;
  std::optional<DatedBalance> closing;
  Money row_total;
  AccountType stated_type = AccountType::kUnknown;
  std::optional<Currency> stated_currency;
  std::string service;  // Of a wallet or a processor.

  // The balances before its first row and after its last: stated, or worked out from the other.
  [[nodiscard]] std::optional<Money> balance_before() const;
  [[nodiscard]] std::optional<Money> balance_after() const;
  // Whether `later` starts from the balance that this ends on, and that is not just zero.
  [[nodiscard]] bool hands_balance_to(const StatementRecord& later) const;
  // The stated change less the sum of the rows, if it states both balances.
  [[nodiscard]] std::optional<Money> unexplained() const;
};

struct Sighting {
  TransactionId transaction = 0;
  Money amount;
  KeyedHash id_hash = 0;
  Date date;
  StatementId statement = 0;
  std::uint32_t descriptor = 0;
};

struct BankCorrection {
  StatementId statement = 0;
  KeyedHash corrected = 0;
  Date date;
  TransactionId replacement = 0;
  Money amount;  // Of a deleted row; zero if the bank did not say.
};

struct BankRecords {
  std::vector<AccountRecord> accounts;  // By id.
  std::map<StatementId, StatementRecord> statements;
  DescriptorTable descriptors;
  std::map<AccountId, std::vector<Sighting>> sightings;
  std::vector<BankCorrection> corrections;
  std::map<AccountId, std::size_t> cash_counts;  // How many entries the owner added by hand.

  [[nodiscard]] const std::vector<Sighting>& sightings_in(AccountId account) const;
  [[nodiscard]] std::vector<const StatementRecord*> statements_of(AccountId account) const;
};

[[nodiscard]] BankRecords load_bank_records(const Vault& vault);
[[nodiscard]] std::vector<AccountRecord> load_accounts(const Vault& vault);

// For a column that only we write. Throws if it holds anything else.
[[nodiscard]] Currency stored_currency(std::string_view code);
[[nodiscard]] Date stored_date(std::int64_t day);

}  // namespace ledgerveil::vault
