// Finds which rows of a file an account already has. Each stored transaction answers for at most
// one row, so twins stay twins. The amount must be equal, but never decides alone, and nor does an
// id: banks reuse and reissue them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

// Whether rows that two downloads both seem to hold are the same payments. The owner says, with
// --overlap, where the files do not.
enum class Overlap : std::uint8_t { kUnknown, kSame, kSeparate };

struct DoubtfulRows {
  std::size_t count = 0;
  Date first;

  void add(Date date) {
    if (count++ == 0 || date < first) first = date;
  }
};

struct Doubts {
  DoubtfulRows open;      // As likely to be there already as not, so the owner is asked.
  DoubtfulRows suspect;   // Taken as new, though another row has the amount and nearly the day.
  DoubtfulRows reworded;  // Matched, in words that differ by more than a change of format explains.
};

struct RowMatches {
  std::vector<TransactionId> of_row;  // 0 for a new row. Empty for a new account.
  std::size_t matched = 0;
  std::size_t redated = 0;  // Matched to a transaction that another export dated differently.
  // On the days that both the file and the account cover: how many rows each has there.
  std::size_t shared_days_rows = 0;
  std::size_t shared_days_stored = 0;
  std::size_t distinct_amounts = 0;   // Among the matched rows. One alone may be a coincidence.
  std::vector<TransactionId> absent;  // Stored in the file's period, but not in the file.
  std::size_t unexpected = 0;         // New rows on days that the account has whole.
  Doubts doubts;
};

struct IncomingRows {
  std::span<const Sighting> rows;
  Statements statements;
  Overlap overlap = Overlap::kUnknown;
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
