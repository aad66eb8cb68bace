// Finds which rows of a file an account already has. Each stored transaction answers for at most
// one row, so twins stay twins. The amount must be equal, but never decides alone, and nor does an
// id: banks reuse and reissue them.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

// Rows that the files leave in doubt, for a warning that says where to look.
struct DoubtfulRows {
  std::size_t count = 0;
  Date first;

  void add(Date date, std::size_t rows = 1) {
    if (count == 0 || date < first) first = date;
    count += rows;
  }
};

struct RowMatches {
  std::vector<TransactionId> of_row;  // 0 for a new row.
  std::size_t matched = 0;
  std::size_t redated = 0;  // Matched to a transaction that another export dated differently.
  // On the days that both the file and the account cover: how many rows each has there.
  std::size_t shared_days_rows = 0;
  std::size_t shared_days_stored = 0;
  std::size_t distinct_amounts = 0;  // Among the matched rows. One alone may be a coincidence.
  std::size_t absent = 0;            // Stored in the file's period, but not in the file.
  // New rows that the account may have in other words or on a nearby day, with nothing to prove it.
  DoubtfulRows suspect;
  // Matched rows whose words differ by more than a change of format explains.
  DoubtfulRows reworded;
};

struct IncomingRows {
  std::span<const Sighting> rows;
  std::vector<const StatementRecord*> statements;
};

[[nodiscard]] RowMatches match_rows(const BankRecords& records, AccountId account,
                                    const IncomingRows& incoming);

struct AccountMatches {
  std::vector<Sighting> rows;  // One for each transaction of `from`.
  RowMatches matches;
};

[[nodiscard]] AccountMatches match_accounts(const BankRecords& records, AccountId from,
                                            AccountId into);

}  // namespace ledgerveil::vault
