#include "vault/choices/splits.hpp"

namespace ledgerveil::vault {

Money total_of(const Split& split) {
  Money total;
  for (const SplitLine& line : split) total += line.amount;
  return total;
}

Splits load_splits(const Vault& vault, const Consolidated& consolidated) {
  Splits splits;
  sqlite::Statement row = vault.database().query(
      "SELECT transaction_id, place, category, amount FROM split_lines ORDER BY rowid");
  while (row.step()) {
    Split& split = splits[consolidated.current_transaction(row.integer(0))];
    if (row.integer(1) == 0) split.clear();
    split.push_back({std::string(row.text(2)), Money::from_minor(row.integer(3))});
  }
  return splits;
}

void add_split(Vault& vault, TransactionId transaction, const Split& split) {
  sqlite::Statement insert =
      vault.database().prepare("INSERT INTO split_lines VALUES (?, ?, ?, ?)");
  for (std::size_t place = 0; place < split.size(); ++place) {
    insert.run(transaction, place, split[place].category, split[place].amount.minor());
  }
}

bool remove_split(Vault& vault, const Consolidated& consolidated, TransactionId transaction) {
  std::vector<TransactionId> stored;
  sqlite::Statement row = vault.database().query("SELECT DISTINCT transaction_id FROM split_lines");
  while (row.step()) {
    if (consolidated.current_transaction(row.integer(0)) != transaction) continue;
    stored.push_back(row.integer(0));
  }
  for (const TransactionId id : stored) {
    vault.database().run("DELETE FROM split_lines WHERE transaction_id = ?", id);
  }
  return !stored.empty();
}

}  // namespace ledgerveil::vault
