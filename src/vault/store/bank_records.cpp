#include "vault/store/bank_records.hpp"

#include <cstdlib>

#include "core/text.hpp"

namespace ledgerveil::vault {
namespace {

[[noreturn]] void throw_damaged() {
  throw Failure(
      "The vault is damaged: it holds a value that no release writes. It was left untouched. Run "
      "`ledgerveil restore BACKUP`.");
}

void load_statements(const Vault& vault, BankRecords& records) {
  sqlite::Statement row = vault.database().query(
      "SELECT s.id, import_id, account_id, layout_hash, number_hash, last_four, number_digits,"
      " bank_hash, holder_names, from_day, to_day, is_period_stated, opening, closing,"
      " closing_day, row_total, stated_type, stated_currency, service, local_hash, routed_hash,"
      " writing, format, folder, file_name, file_hash"
      " FROM statements s JOIN imports i ON i.id = import_id ORDER BY 1");
  while (row.step()) {
    StatementRecord record;
    record.import = static_cast<ImportId>(row.integer(1));
    record.account = static_cast<AccountId>(row.integer(2));
    record.source = {std::string(row.text(22)), row.integer(3), std::string(row.text(23)),
                     std::string(row.text(24)), std::string(row.blob(25))};
    record.number = {row.integer(4), row.integer(19), row.integer(20), std::string(row.text(5)),
                     static_cast<int>(row.integer(6))};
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
    record.writing = static_cast<Writing>(row.integer(21));
    records.add_statement(static_cast<StatementId>(row.integer(0)), std::move(record));
  }
}

std::vector<StatementRecord> load_undone_statements(const Vault& vault) {
  std::vector<StatementRecord> statements;
  sqlite::Statement row = vault.database().query(
      "SELECT DISTINCT account_id, file_hash, number_hash, number_digits, stated_type,"
      " stated_currency FROM undone_statements");
  while (row.step()) {
    statements.push_back(
        {.account = static_cast<AccountId>(row.integer(0)),
         .source = {.hash = std::string(row.blob(1))},
         .number = {.hash = row.integer(2), .digits = static_cast<int>(row.integer(3))},
         .stated_type = parse_account_type(row.text(4)).value_or(AccountType::kUnknown),
         .stated_currency = Currency::parse(row.text(5))});
  }
  return statements;
}

void load_sightings(const Vault& vault, BankRecords& records) {
  sqlite::Statement row = vault.database().query(
      "SELECT transaction_id, amount, id_hash, day, statement_id, descriptor_id, days_to_post"
      " FROM sightings");
  while (row.step()) {
    const Sighting sighting = {.transaction = row.integer(0),
                               .amount = Money::from_minor(row.integer(1)),
                               .id_hash = row.integer(2),
                               .date = stored_date(row.integer(3)),
                               .statement = static_cast<StatementId>(row.integer(4)),
                               .descriptor = static_cast<std::uint32_t>(row.integer(5)),
                               .days_to_post = static_cast<std::uint8_t>(row.integer(6))};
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

bool StatementRecord::has_timely_balance() const {
  constexpr int kSlackDays = 3;
  return opening || (closing && period && std::abs(closing->date - period->to) <= kSlackDays);
}

bool StatementRecord::vouches_for(Date day) const {
  return period && unexplained() == Money() &&
         (is_period_stated ? period->contains(day) : period->from < day && day < period->to);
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

const Statements& BankRecords::statements_of(AccountId account) const {
  static const Statements none;
  const auto found = statements_by_account.find(account);
  return found != statements_by_account.end() ? found->second : none;
}

void BankRecords::add_statement(StatementId id, StatementRecord statement) {
  const StatementRecord& added = statements.emplace(id, std::move(statement)).first->second;
  statements_by_account[added.account].push_back(&added);
}

BankRecords load_bank_records(const Vault& vault) {
  BankRecords records = {.accounts = load_accounts(vault),
                         .undone_statements = load_undone_statements(vault),
                         .descriptors = DescriptorTable::load(vault),
                         .corrections = load_corrections(vault)};
  load_statements(vault, records);
  load_sightings(vault, records);
  sqlite::Statement cash =
      vault.database().query("SELECT account_id, count(*) FROM cash_entries GROUP BY 1");
  while (cash.step())
    records.cash_counts[static_cast<AccountId>(cash.integer(0))] = cash.integer(1);
  return records;
}

}  // namespace ledgerveil::vault
