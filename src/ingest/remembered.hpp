// What settled an account's earlier file serves again, but only for a file with the same columns
// that proves to be that account's: another bank may order its dates the other way.
#pragma once

#include <optional>
#include <vector>

#include "vault/store/import_history.hpp"

namespace ledgerveil::ingest {

// One way of reading, and the accounts whose files of one layout were last read so.
struct RememberedReading {
  vault::KeyedHash layout = 0;
  vault::Answered answered;
  std::vector<vault::AccountId> accounts;
};

class RememberedReadings {
 public:
  explicit RememberedReadings(const vault::Vault& vault) : all_(vault::remembered_answers(vault)) {}

  [[nodiscard]] bool empty() const { return all_.empty(); }
  void add(vault::AccountId account, vault::KeyedHash layout, const vault::Answered& answered);

  // The distinct ways that may suit a file, newest first. `layout` is what it showed when it was
  // read without them, if it could be.
  [[nodiscard]] std::vector<RememberedReading> for_file(
      std::optional<vault::KeyedHash> layout, std::optional<vault::AccountId> account) const;

 private:
  std::vector<vault::RememberedAnswers> all_;  // Newest first.
};

}  // namespace ledgerveil::ingest
