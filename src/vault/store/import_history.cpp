#include "vault/store/import_history.hpp"

#include <map>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

std::vector<PastImport> past_imports(const Vault& vault) {
  const sqlite::Database& database = vault.database();
  std::map<std::int64_t, PastImport> imports;
  sqlite::Statement row = database.query(
      "SELECT i.id, file_name, format, imported_at, min(from_day), max(to_day) FROM imports i"
      " LEFT JOIN statements ON import_id = i.id WHERE NOT is_undone GROUP BY i.id");
  while (row.step()) {
    PastImport& import = imports[row.integer(0)];
    import = {static_cast<ImportId>(row.integer(0)), std::string(row.text(1)),
              std::string(row.text(2)), std::string(row.text(3))};
    if (!row.is_null(4)) import.period = {stored_date(row.integer(4)), stored_date(row.integer(5))};
  }
  row = database.query(
      "SELECT DISTINCT import_id, a.id, name FROM statements JOIN accounts a ON a.id = account_id"
      " ORDER BY 1, 2");
  while (row.step()) imports[row.integer(0)].accounts.emplace_back(row.text(2));
  row = database.query(
      "SELECT import_id, count(*), sum(transaction_id NOT IN"
      "  (SELECT transaction_id FROM sightings GROUP BY 1 HAVING count(*) > 1))"
      " FROM sightings JOIN statements s ON s.id = statement_id GROUP BY 1");
  while (row.step()) {
    imports[row.integer(0)].row_count = row.integer(1);
    imports[row.integer(0)].sole_row_count = row.integer(2);
  }

  std::vector<PastImport> in_order;
  in_order.reserve(imports.size());
  for (auto& [id, import] : imports) in_order.push_back(std::move(import));
  return in_order;
}

std::vector<std::string> import_folders(const Vault& vault) {
  std::vector<std::string> folders;
  sqlite::Statement row =
      vault.database().query("SELECT DISTINCT folder FROM imports WHERE folder != '' ORDER BY 1");
  while (row.step()) folders.emplace_back(row.text(0));
  return folders;
}

std::optional<SeenFile> find_seen_file(const Vault& vault, std::string_view hash) {
  sqlite::Statement row = vault.database().query(
      "SELECT id, is_undone, folder = '' AND NOT is_undone FROM imports WHERE file_hash = ?"
      " ORDER BY id DESC",
      sqlite::Blob{hash});
  if (!row.step()) return std::nullopt;
  return SeenFile{static_cast<ImportId>(row.integer(0)), row.integer(1) != 0, row.integer(2) != 0};
}

void store_folder(Vault& vault, ImportId import, std::string_view folder) {
  vault.database().run("UPDATE imports SET folder = ? WHERE id = ?", folder, import);
}

std::vector<RememberedAnswers> remembered_answers(const Vault& vault) {
  std::vector<RememberedAnswers> remembered;
  sqlite::Statement newest = vault.database().query(
      "SELECT account_id, layout_hash, max(i.id) FROM statements JOIN imports i ON i.id = import_id"
      " WHERE i.id IN (SELECT import_id FROM answers)"
      " GROUP BY 1, 2 ORDER BY 3 DESC");
  while (newest.step()) {
    remembered.push_back({static_cast<AccountId>(newest.integer(0)), newest.integer(1)});
    sqlite::Statement row = vault.database().query(
        "SELECT flag, value, is_habit FROM answers WHERE import_id = ?", newest.integer(2));
    while (row.step()) {
      Answered& last = remembered.back().answered;
      (row.integer(2) != 0 ? last.habits : last.answers).emplace(row.text(0), row.text(1));
    }
  }
  return remembered;
}

Parting undo_import(Vault& vault, ImportId import) {
  remember_undone_rows(vault, import);
  vault.database().run(
      "INSERT INTO undone_statements SELECT DISTINCT account_id, file_hash, number_hash,"
      " number_digits, stated_type, stated_currency"
      " FROM statements JOIN imports i ON i.id = import_id WHERE import_id = ?",
      import);
  for (const std::string_view change : {
           "DELETE FROM answers WHERE import_id = ?",
           "DELETE FROM skipped_rows WHERE import_id = ?",
           "DELETE FROM statements WHERE import_id = ?",
           "UPDATE imports SET is_undone = 1, file_name = '' WHERE id = ?",
       }) {
    vault.database().run(change, import);
  }
  delete_unused_descriptors(vault);
  return part_accounts(vault, import);
}

}  // namespace ledgerveil::vault
