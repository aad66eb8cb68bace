#include "vault/store/bank_records.hpp"

#include "core/text.hpp"

namespace ledgerveil::vault {
namespace {

[[noreturn]] void throw_damaged() {
  throw Failure(
      "The vault is damaged: it holds a value that no release writes. It was left untouched. Run "
      "`ledgerveil restore BACKUP`.");
}

std::map<StatementId, StatementRecord> load_statements(const Vault& vault) {
  std::map<StatementId, StatementRecord> statements;
  sqlite::Statement row = vault.database().query(
      "SELECT s.id, import_id, account_id, layout_hash, number_hash, last_four, number_digits,"
      " bank_hash, holder_names, from_day, to_day, is_period_stated, opening, closing,"
      " closing_day, row_total, stated_type, stated_currency, service"
      " FROM statements s JOIN imports i ON i.id = import_id");
  while (row.step()) {
    StatementRecord& record = statements[static_cast<StatementId>(row.integer(0))];
    record.import = static_cast<ImportId>(row.integer(1));
    record.account = static_cast<AccountId>(row.integer(2));
    record.layout = row.integer(3);
    record.number = {row.integer(4), std::string(row.text(5)), static_cast<int>(row.integer(6))};
    record.bank = row.integer(7);
    for (const std::string_view name : text::split(row.text(8), '\n')) {
      if (!name.empty()) record.holder_names.emplace_back(name);
    }
    if (!row.is_null(9))
      record.period = {stored_date(row.integer(9)), stored_date(row.integer(10))};
    record.is_period_stated = row.integer(11) != 0;
    if (!row.is_null(12)) record.opening = Money::from_minor(row.integer(12));
    if (!row.is_null(13)) {
      record.closing = {stored_date(row.integer(14)), Money::from_minor(row.integer(13))};
    }
    record.row_total = Money::from_minor(row.integer(15));
    record.stated_type = parse_account_type(row.text(16)).value_or(AccountType::kUnknown);
    record.stated_currency = Currency::parse(row.text(17));
    record.service = row.text(18);
  }
  return statements;
}

void load_sightings(const Vault& vault, BankRecords& records) {
  sqlite::Statement row = vault.database().query(
      "SELECT transaction_id, amount, id_hash, day, statement_id, descriptor_id FROM sightings");
  while (row.step()) {
    const Sighting sighting = {.transaction = row.integer(0),
                               .amount = Money::from_minor(row.integer(1)),
                               .id_hash = row.integer(2),
                               .date = stored_date(row.integer(3)),
                               .statement = static_cast<StatementId>(row.integer(4)),
                               .descriptor = static_cast<std::uint32_t>(row.integer(5))};
    const auto statement = records.statements.find(sighting.statement);
    if (statement == records.statements.end() ||
        sighting.descriptor >= records.descriptors.size()) {
      throw_damaged();
    }
    records.sightings[statement->second.account].push_back(sighting);
  }
}

std::vector<BankCorrection> load_corrections(const Vault& vault) {
  std::vector<BankCorrection> corrections;
  sqlite::Statement row = vault.database().query(
      "SELECT statement_id, corrected_hash, day, replacement_id, amount FROM corrections");
  while (row.step()) {
    corrections.push_back({static_cast<StatementId>(row.integer(0)), row.integer(1),
                           stored_date(row.integer(2)), row.integer(3),
                           Money::from_minor(row.integer(4))});
  }
  return corrections;
}

}  // namespace

Currency stored_currency(std::string_view code) {
  const std::optional<Currency> currency = Currency::parse(code);
  if (!currency) throw_damaged();
  return *currency;
}

Date stored_date(std::int64_t day) {
  constexpr std::int64_t kFarthestDay = 100'000;
  if (day < -kFarthestDay || day > kFarthestDay) throw_damaged();
  return Date::from_days(static_cast<std::int32_t>(day));
}

std::optional<Money> StatementRecord::balance_before() const {
  if (opening || !closing) return opening;
  return closing->amount - row_total;
}

std::optional<Money> StatementRecord::balance_after() const {
  if (closing) return closing->amount;
  if (opening) return *opening + row_total;
  return std::nullopt;
}

bool StatementRecord::hands_balance_to(const StatementRecord& later) const {
  const std::optional<Money> balance = balance_after();
  return balance && !balance->is_zero() && balance == later.balance_before();
}

std::optional<Money> StatementRecord::unexplained() const {
  if (!opening || !closing) return std::nullopt;
  return closing->amount - *opening - row_total;
}

const std::vector<Sighting>& BankRecords::sightings_in(AccountId account) const {
  static const std::vector<Sighting> none;
  const auto found = sightings.find(account);
  return found != sightings.end() ? found->second : none;
}

std::vector<const StatementRecord*> BankRecords::statements_of(AccountId account) const {
  std::vector<const StatementRecord*> found;
  for (const auto& [id, statement] : statements) {
    if (statement.account == account) found.push_back(&statement);
  }
  return found;
}

std::vector<AccountRecord> load_accounts(const Vault& vault) {
  std::vector<AccountRecord> accounts;
  sqlite::Statement row = vault.database().query(
      "SELECT id, name, is_named_by_owner, type, currency, is_currency_assumed, is_hidden,"
      " former_number_hash FROM accounts ORDER BY id");
  while (row.step()) {
    accounts.push_back({.id = static_cast<AccountId>(row.integer(0)),
                        .name = std::string(row.text(1)),
                        .is_named_by_owner = row.integer(2) != 0,
                        .type = parse_account_type(row.text(3)).value_or(AccountType::kUnknown),
                        .currency = stored_currency(row.text(4)),
                        .is_currency_assumed = row.integer(5) != 0,
                        .is_hidden = row.integer(6) != 0,
                        .former_number = row.integer(7)});
  }
  return accounts;
}

BankRecords load_bank_records(const Vault& vault) {
  BankRecords records = {.accounts = load_accounts(vault),
                         .statements = load_statements(vault),
                         .descriptors = DescriptorTable::load(vault),
                         .corrections = load_corrections(vault)};
  load_sightings(vault, records);
  sqlite::Statement cash =
      vault.database().query("SELECT account_id, count(*) FROM cash_entries GROUP BY 1");
  while (cash.step())
    records.cash_counts[static_cast<AccountId>(cash.integer(0))] = cash.integer(1);
  return records;
}

}  // namespace ledgerveil::vault
