#include "vault/store/store_import.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "sqlite/bulk_insert.hpp"
#include "vault/store/accounts.hpp"
#include "vault/store/skipped_rows.hpp"

namespace ledgerveil::vault {
namespace {

StatementId store_statement(Vault& vault, const StatementRecord& record) {
  using Number = std::optional<std::int64_t>;
  const auto& period = record.period;
  const auto& closing = record.closing;
  vault.database().run(
      "INSERT INTO statements VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
      " ?, ?, ?)",
      record.import, record.account, record.number.hash, record.number.last_four,
      record.number.digits, record.bank, text::join(record.holder_names, "\n"),
      period ? Number(period->from.days()) : Number(),
      period ? Number(period->to.days()) : Number(), record.is_period_stated,
      record.opening ? Number(record.opening->minor()) : Number(),
      closing ? Number(closing->amount.minor()) : Number(),
      closing ? Number(closing->date.days()) : Number(), record.row_total.minor(),
      name_of(record.stated_type), record.stated_currency ? record.stated_currency->code() : "",
      record.service, record.number.local, record.number.routed, static_cast<int>(record.writing));
  return static_cast<StatementId>(vault.database().last_row_id());
}

AccountId store_account_plan(Vault& vault, BankRecords& records, UndoneRows& undone,
                             ImportId import, AccountPlan plan) {
  const AccountId account = store_account(vault, plan.account);
  std::vector<Sighting>& rows = plan.batch.rows;
  for (std::size_t at = 0; at < plan.matches.of_row.size(); ++at)
    rows[at].transaction = plan.matches.of_row[at];
  undone.give_back_ids(rows, account, plan.batch.statements.front().source.hash,
                       records.descriptors);
  const auto is_new = [](const Sighting& row) { return row.transaction == 0; };
  TransactionId next_id =
      vault.take(Counter::kTransaction, std::count_if(rows.begin(), rows.end(), is_new));

  std::vector<StatementId> statement_ids;
  for (StatementRecord& record : plan.batch.statements) {
    record.import = import;
    record.account = account;
    statement_ids.push_back(store_statement(vault, record));
    records.add_statement(statement_ids.back(), std::move(record));
  }

  sqlite::BulkInsert sightings(vault.database(),
                               "INSERT INTO sightings VALUES (?, ?, ?, ?, ?, ?, ?)",
                               sqlite::rows_at_once_for(rows.size()));
  for (Sighting& row : rows) {
    if (is_new(row)) row.transaction = next_id++;
    row.statement = statement_ids[row.statement];
    sightings.add(row.transaction, row.statement, row.date.days(), row.amount.minor(),
                  row.descriptor, row.id_hash, row.days_to_post);
  }

  sightings.finish();

  sqlite::Statement insert = vault.database().prepare("INSERT INTO parts VALUES (?, ?, ?, ?, ?)");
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
  return account;
}

}  // namespace

StoredImport store_import(Vault& vault, BankRecords& records, UndoneRows& undone, ImportPlan plan,
                          const Answered& answered) {
  StoredImport stored = {static_cast<ImportId>(vault.take(Counter::kImport))};
  const Source& source = plan.source;
  vault.database().run(
      "INSERT INTO imports (id, file_name, file_hash, format, layout_hash, folder)"
      " VALUES (?, ?, ?, ?, ?, ?)",
      stored.import, source.name, sqlite::Blob{source.hash}, source.format, source.layout,
      source.folder);
  sqlite::Statement insert = vault.database().prepare("INSERT INTO answers VALUES (?, ?, ?, ?)");
  for (const auto& [flag, value] : answered.answers) insert.run(stored.import, flag, value, false);
  for (const auto& [flag, value] : answered.habits) insert.run(stored.import, flag, value, true);
  store_skipped_rows(vault, stored.import, plan.loss);
  records.descriptors.store_new(vault);
  for (AccountPlan& account : plan.accounts) {
    stored.accounts.push_back(
        store_account_plan(vault, records, undone, stored.import, std::move(account)));
  }
  records.accounts = load_accounts(vault);
  return stored;
}

}  // namespace ledgerveil::vault
