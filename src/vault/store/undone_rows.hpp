// The ids of the transactions that `undo` removed. When the same rows are imported again they get
// the same ids, and with them the owner's rules, tags and splits. Only hashes of a row are kept.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <unordered_set>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

// Call it while the import's sightings are still there.
void remember_undone_rows(Vault& vault, ImportId import);

class UndoneRows {
 public:
  explicit UndoneRows(const Vault& vault);

  // Gives its old id to each of a file's rows that has no transaction yet and was once removed from
  // this account, or with this very file.
  void give_back_ids(std::span<Sighting> rows, AccountId account, std::string_view file_hash,
                     const DescriptorTable& descriptors);

 private:
  struct Row {
    TransactionId transaction = 0;
    AccountId account = 0;
    KeyedHash file = 0;
    KeyedHash text = 0;
  };

  const Hasher& hasher_;
  std::multimap<KeyedHash, Row> by_day_and_amount_;
  std::unordered_set<TransactionId> given_;
};

}  // namespace ledgerveil::vault
