// What the banks said, in memory, table for table as the vault has it. A command loads it once,
// however many files it imports.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include <string>
#include <vector>

#include "vault/account_number.hpp"
#include "vault/ledger.hpp"
#include "vault/store/accounts.hpp"
#include "vault/store/descriptor_table.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

using StatementId = std::int32_t;

struct DatedBalance {
  Date date;
  Money amount;
};

// The file that a statement came from.
struct Source {
  std::string format;
  KeyedHash layout = 0;  // The same for two exports of one format with the same columns.
  std::string folder;
  std::string name;  // Masked. In a zip, its path there.
  std::string hash;  // Of its content.
};

// What a file's amounts, dates, bank or headings say of a currency that it does not name. The vault
// stores these numbers.
enum class Writing : std::uint8_t {
  kAny,
  kDollarSigns,
  kMonthFirst,
  kDayFirst,
  kOwnBank,
  kLanguage
};

struct StatementRecord {
  ImportId import = 0;
  AccountId account = 0;
  Source source;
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
  Writing writing = Writing::kAny;

  // The balances before its first row and after its last: stated, or worked out from the other.
  [[nodiscard]] std::optional<Money> balance_before() const;
  [[nodiscard]] std::optional<Money> balance_after() const;
  // Whether `later` starts from the balance that this ends on, and that is not just zero.
  [[nodiscard]] bool hands_balance_to(const StatementRecord& later) const;
  // Many banks give the balance on the day of the download, whatever the period.
  [[nodiscard]] bool has_timely_balance() const;
  // The stated change less the sum of the rows, if it states both balances.
  [[nodiscard]] std::optional<Money> unexplained() const;
  // Whether its balances prove that it lists every row of that day.
  [[nodiscard]] bool vouches_for(Date day) const;
  // A notification lists some payments, and says nothing of the others.
  [[nodiscard]] bool is_notification() const { return source.format == "camt.054"; }
};

using Statements = std::vector<const StatementRecord*>;

struct Sighting {
  TransactionId transaction = 0;
  Money amount;
  KeyedHash id_hash = 0;
  Date date;
  StatementId statement = 0;
  std::uint32_t descriptor = 0;
  std::uint8_t days_to_post = 0;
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
  std::map<AccountId, Statements> statements_by_account;  // Into `statements`, in its order.
  // Of these only the account, the file's hash, the number, the type and the currency are left.
  std::vector<StatementRecord> undone_statements;
  DescriptorTable descriptors;
  std::map<AccountId, std::vector<Sighting>> sightings;  // Each statement's are together.
  std::vector<BankCorrection> corrections;
  std::map<AccountId, std::size_t> cash_counts;  // How many entries the owner added by hand.

  void add_statement(StatementId id, StatementRecord statement);
  [[nodiscard]] const std::vector<Sighting>& sightings_in(AccountId account) const;
  [[nodiscard]] const Statements& statements_of(AccountId account) const;
};

[[nodiscard]] BankRecords load_bank_records(const Vault& vault);

// For a column that only we write. Throws if it holds anything else.
[[nodiscard]] Currency stored_currency(std::string_view code);
[[nodiscard]] Date stored_date(std::int64_t day);

}  // namespace ledgerveil::vault
