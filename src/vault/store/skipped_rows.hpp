// Rows that --skip-bad-rows left out, and the days whose totals may be short for it. A row that
// cannot be read has no sure date or account, so the doubt falls on all that its file covers.
#pragma once

#include <map>
#include <vector>

#include "importers/statement.hpp"
#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

using SkippedByImport = std::map<ImportId, importers::Loss>;

struct ShortDays {
  AccountId account = 0;
  ImportId import = 0;
  Period days;
  importers::Loss loss;
};

void store_skipped_rows(Vault& vault, ImportId import, const importers::Loss& loss);
[[nodiscard]] SkippedByImport load_skipped_rows(const Vault& vault);

// Of one account's statements. Days that an import with no loss also covers are not short.
[[nodiscard]] std::vector<ShortDays> find_short_days(
    const std::vector<const StatementRecord*>& statements, const SkippedByImport& skipped);

}  // namespace ledgerveil::vault
