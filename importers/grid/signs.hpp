// Makes money out negative in every entry, whichever way the file shows it, and adds the fees.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "importers/grid/entries.hpp"
#include "importers/grid/sign_clues.hpp"

namespace ledgerveil::importers::grid {

struct SignSources {
  std::optional<bool> flag_inverted;
  std::optional<bool> layout_inverted;
  AccountHint hint = AccountHint::kNone;
  std::optional<Decimal> opening;  // The balance before the oldest row, if the file states it.
  DecimalMark decimal_mark = DecimalMark::kPoint;
};

struct SignFinding {
  std::string text;         // For --dry-run.
  bool shows_card = false;  // Purchases are positive.
};

// Drops, as bad rows, the entries whose direction the file does not give.
[[nodiscard]] Result<SignFinding, Refusal> settle_signs(const Table& table,
                                                        const SignSources& sources,
                                                        std::vector<Entry>& entries,
                                                        RowReport& report);

}  // namespace ledgerveil::importers::grid
