#include "vault/store/store_import.hpp"

#include "core/text.hpp"
#include "vault/store/accounts.hpp"
#include "vault/store/skipped_rows.hpp"

namespace ledgerveil::vault {
namespace {

StatementId store_statement(Vault& vault, const StatementRecord& record) {
  using Number = std::optional<std::int64_t>;
  const auto& period = record.period;
  const auto& closing = record.closing;
  vault.database().run(
      "INSERT INTO statements VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      record.import, record.account, record.number.hash, record.number.last_four,
      record.number.digits, record.bank, text::join(record.holder_names, "\n"),
      period ? Number(period->from.days()) : Number(),
      period ? Number(period->to.days()) : Number(), record.is_period_stated,
      record.opening ? Number(record.opening->minor()) : Number(),
      closing ? Number(closing->amount.minor()) : Number(),
      closing ? Number(closing->date.days()) : Number(), record.row_total.minor(),
      name_of(record.stated_type), record.stated_currency ? record.stated_currency->code() : "",
      record.service);
  return static_cast<StatementId>(vault.database().last_row_id());
}

void store_account_plan(Vault& vault, BankRecords& records, ImportId import, AccountPlan plan) {
  const AccountId account = store_account(vault, plan.account);
  std::vector<StatementId> statement_ids;
  for (StatementRecord& record : plan.batch.statements) {
    record.import = import;
    record.account = account;
    statement_ids.push_back(store_statement(vault, record));
    records.statements.emplace(statement_ids.back(), std::move(record));
  }

  std::vector<Sighting>& rows = plan.batch.rows;
  TransactionId next_id =
      vault.take(Counter::kTransaction, static_cast<std::int64_t>(plan.added_count()));
  sqlite::Statement insert =
      vault.database().prepare("INSERT INTO sightings VALUES (?, ?, ?, ?, ?, ?)");
  for (std::size_t index = 0; index < rows.size(); ++index) {
    Sighting& row = rows[index];
    row.transaction = plan.matches.of_row[index] != 0 ? plan.matches.of_row[index] : next_id++;
    row.statement = statement_ids[row.statement];
    insert.run(row.transaction, row.statement, row.date.days(), row.amount.minor(), row.descriptor,
               row.id_hash);
  }

  insert = vault.database().prepare("INSERT INTO parts VALUES (?, ?, ?, ?, ?)");
  for (const auto& [row, part] : plan.batch.parts) {
    insert.run(rows[row].transaction, rows[row].statement, part.amount.minor(),
               static_cast<int>(part.activity), part.bank_category);
  }
  insert = vault.database().prepare("INSERT INTO links VALUES (?, ?, ?)");
  for (const auto& [row, link] : plan.batch.links) {
    insert.run(rows[row].transaction, rows[row].statement, link);
  }

  insert = vault.database().prepare("INSERT INTO corrections VALUES (?, ?, ?, ?, ?)");
  for (BankCorrection correction : plan.batch.corrections) {
    correction.statement = statement_ids[correction.statement];
    if (correction.replacement != 0) {
      correction.replacement = rows[correction.replacement - 1].transaction;
    }
    insert.run(correction.statement, correction.corrected, correction.date.days(),
               correction.replacement, correction.amount.minor());
    records.corrections.push_back(correction);
  }

  std::vector<Sighting>& held = records.sightings[account];
  if (held.empty()) {
    held = std::move(rows);
  } else {
    held.insert(held.end(), rows.begin(), rows.end());
  }
}

}  // namespace

ImportId store_import(Vault& vault, BankRecords& records, ImportPlan plan, const SourceFile& file) {
  const auto import = static_cast<ImportId>(vault.take(Counter::kImport));
  std::vector<KeyedHash> unused;
  vault.database().run(
      "INSERT INTO imports (id, file_name, file_hash, format, layout_hash, folder)"
      " VALUES (?, ?, ?, ?, ?, ?)",
      import, mask(file.name, vault.hasher(), unused), sqlite::Blob{file.hash}, plan.format,
      plan.layout, file.folder);
  for (const auto& [flag, value] : file.answers) {
    vault.database().run("INSERT INTO answers VALUES (?, ?, ?, 0)", import, flag, value);
  }
  for (const auto& [flag, value] : file.habits) {
    vault.database().run("INSERT INTO answers VALUES (?, ?, ?, 1)", import, flag, value);
  }
  store_skipped_rows(vault, import, plan.loss);
  records.descriptors.store_new(vault);
  for (AccountPlan& account : plan.accounts) {
    store_account_plan(vault, records, import, std::move(account));
  }
  records.accounts = load_accounts(vault);
  return import;
}

}  // namespace ledgerveil::vault
