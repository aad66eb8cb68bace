#include "vault/store/undone_rows.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "vault/merge/merges.hpp"

namespace ledgerveil::vault {
namespace {

KeyedHash day_and_amount_hash(const Hasher& hasher, std::int64_t day, std::int64_t amount) {
  return hasher.of_text(fmt::format("{} {}", day, amount));
}

}  // namespace

void remember_undone_rows(Vault& vault, ImportId import) {
  sqlite::Statement insert =
      vault.database().prepare("INSERT OR REPLACE INTO undone_rows VALUES (?, ?, ?, ?, ?)");
  sqlite::Statement row = vault.database().query(
      "SELECT transaction_id, text_hash, day, amount, account_id FROM statements s"
      " JOIN sightings ON statement_id = s.id JOIN descriptors d ON d.id = descriptor_id"
      " WHERE import_id = ?",
      import);
  while (row.step()) {
    insert.run(row.integer(0), row.integer(1),
               day_and_amount_hash(vault.hasher(), row.integer(2), row.integer(3)), row.integer(4),
               import);
  }
}

UndoneRows::UndoneRows(const Vault& vault) : hasher_(vault.hasher()) {
  const MergedIds merged = load_merged_ids(vault);
  sqlite::Statement row = vault.database().query(
      "SELECT day_and_amount_hash, transaction_id, account_id, file_hash, text_hash"
      " FROM undone_rows JOIN imports ON id = import_id"
      " WHERE transaction_id NOT IN (SELECT transaction_id FROM sightings) ORDER BY 2");
  while (row.step()) {
    if (merged.transactions.contains(row.integer(1))) continue;
    by_day_and_amount_.emplace(
        row.integer(0), Row{row.integer(1), merged.account(static_cast<AccountId>(row.integer(2))),
                            hasher_.of_text(row.blob(3)), row.integer(4)});
  }
}

void UndoneRows::give_back_ids(std::span<Sighting> rows, AccountId account,
                               std::string_view file_hash, const DescriptorTable& descriptors) {
  if (by_day_and_amount_.empty()) return;
  constexpr int kMostCandidates = 64;  // Keeps a crowd of equal amounts linear.
  const KeyedHash file = hasher_.of_text(file_hash);
  const auto give = [&](Sighting& row, bool needs_same_text) {
    const KeyedHash key = day_and_amount_hash(hasher_, row.date.days(), row.amount.minor());
    auto next = by_day_and_amount_.lower_bound(key);
    for (int count = 0; count < kMostCandidates; ++count, ++next) {
      if (next == by_day_and_amount_.end() || next->first != key) break;
      const Row& old = next->second;
      const bool fits = (old.account == account || old.file == file) &&
                        (!needs_same_text || old.text == descriptors.hash_of(row.descriptor));
      if (!fits || !given_.insert(old.transaction).second) continue;
      row.transaction = old.transaction;
      by_day_and_amount_.erase(next);
      return true;
    }
    return false;
  };

  std::size_t given = 0;
  for (Sighting& row : rows) given += row.transaction == 0 && give(row, true) ? 1 : 0;
  // Another format words the rows differently, but one alone that agrees may be a coincidence.
  Sighting* reworded = nullptr;
  for (Sighting& row : rows) {
    if (row.transaction != 0 || !give(row, false)) continue;
    reworded = &row;
    ++given;
  }
  if (given == 1 && reworded != nullptr) reworded->transaction = 0;
}

}  // namespace ledgerveil::vault
