// Sorts the records under the header into booked rows and everything else: balance lines, totals,
// pending rows, continuations and footers. A record that might be a lost row is a bad row.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "importers/grid/notation.hpp"
#include "importers/grid/preamble.hpp"
#include "importers/grid/table.hpp"

namespace ledgerveil::importers::grid {

// A booked row, with its amount as the file signs it. Kept small: there may be millions.
struct Entry {
  std::uint32_t record = 0;
  Date date;
  Decimal amount;
  Decimal balance;
  bool has_balance = false;
  WrittenAmount::Sign sign = WrittenAmount::Sign::kNone;
  std::uint8_t continuations = 0;  // Records under it that carry on its text.
};

// From this record on, the rows are another account's.
struct AccountChange {
  std::size_t record = 0;
  std::string number;
};

struct Body {
  std::vector<Entry> entries;
  std::vector<StatedBalance> balances;
  std::vector<AccountChange> account_changes;
  std::vector<std::size_t> later_headers;  // Records that start a new page, or another download.
};

[[nodiscard]] Result<Body, Refusal> read_body(const Table& table, Notation notation,
                                              RowReport& report);

}  // namespace ledgerveil::importers::grid
