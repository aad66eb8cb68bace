// What `import` says of each file. It holds counts, dates and sums, and no text from a statement.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "importers/read.hpp"
#include "vault/merge/consolidate.hpp"
#include "vault/merge/import_plan.hpp"

namespace ledgerveil::cli {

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
};

enum class FileStatus : std::uint8_t { kImported, kUnchanged, kSeenBefore, kSkipped, kFailed };

struct FileReport {
  std::string path;
  FileStatus status = FileStatus::kImported;
  vault::ImportId import = 0;
  std::string format;
  std::vector<AccountReport> accounts;
  std::vector<importers::Detail> details;
  std::vector<std::string> notes;
  std::vector<std::string> warnings;
  std::map<std::string, std::size_t> left_out;
  importers::Refusal refusal;
};

// What the matching of two sets of rows could not settle, as warnings.
[[nodiscard]] std::vector<std::string> doubts_of(const vault::RowMatches& matches);

// Adds the plan's accounts, and the warnings that they call for.
void describe_plan(const vault::ImportPlan& plan, FileReport& report);

// For each account whose balances do not add up, under the last file that it got.
void add_balance_warnings(const vault::Consolidated& consolidated,
                          std::vector<FileReport>& reports);

// Refusals go to standard error either way.
void print_import(const std::vector<FileReport>& reports, bool is_dry_run, bool as_json);

}  // namespace ledgerveil::cli
