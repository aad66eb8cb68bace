// What `import` says of each file. It holds counts, dates and sums, and no text from a statement.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "importers/read.hpp"
#include "vault/merge/consolidate.hpp"
#include "vault/merge/currency.hpp"
#include "vault/merge/import_plan.hpp"

namespace ledgerveil::ingest {

struct AccountReport {
  vault::AccountRecord account;
  std::string account_reason;
  std::string currency_reason;
  std::size_t added = 0;
  std::size_t already_there = 0;
  std::optional<Period> period;
  Money money_in;
  Money money_out;
  std::vector<vault::Movement> first_rows;
  std::vector<vault::TransactionId>
      absent;  // In the account and the file's period, not in the file.
};

enum class FileStatus : std::uint8_t { kImported, kUnchanged, kSeenBefore, kSkipped, kFailed };

struct FileReport {
  std::string path;
  FileStatus status = FileStatus::kImported;
  bool was_undone = false;  // It was seen before, and its rows were taken back.
  vault::ImportId import = 0;
  std::string format;
  std::vector<AccountReport> accounts;
  std::vector<importers::Detail> details;
  std::vector<std::string> notes;
  std::vector<std::string> warnings;
  std::map<std::string, std::size_t> left_out;
  importers::Refusal refusal;
};

// With the plan's accounts, and the warnings that they call for.
[[nodiscard]] FileReport describe(const importers::Reading& reading, const vault::ImportPlan& plan);

// What the matching of two sets of rows could not settle.
[[nodiscard]] std::vector<std::string> warnings_of(const vault::Doubts& doubts);
[[nodiscard]] std::string warning_of(const vault::DoubtfulCurrency& doubt);

// Adds what shows only once all files are in: rows that a file has replaced or that it lacks, and
// balances that do not add up.
void add_outcomes(const vault::Consolidated& consolidated, std::vector<FileReport>& reports);

}  // namespace ledgerveil::ingest
