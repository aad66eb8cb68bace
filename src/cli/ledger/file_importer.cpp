#include "cli/ledger/file_importer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "vault/merge/merges.hpp"
#include "vault/store/accounts.hpp"
#include "vault/store/store_import.hpp"

namespace ledgerveil::cli {
namespace {

using importers::Refusal;

std::string as_flags(const importers::Answers& answers) {
  std::vector<std::string> flags;
  for (const auto& [flag, value] : answers) {
    // Its value may quote the file's headings.
    flags.push_back(flag == "--columns" ? flag : fmt::format("{} {}", flag, value));
  }
  return text::join(flags, " ");
}

bool joins(const vault::ImportPlan& plan, vault::AccountId account) {
  return std::any_of(plan.accounts.begin(), plan.accounts.end(),
                     [&](const vault::AccountPlan& part) { return part.account.id == account; });
}

}  // namespace

vault::BankRecords& FileImporter::records() {
  if (!records_) records_ = vault::load_bank_records(vault_);
  return *records_;
}

FileImporter::Outcome FileImporter::attempt(std::string bytes,
                                            const importers::ReadOptions& options) {
  importers::ReadResult reading = importers::read(std::move(bytes), options);
  if (!reading) return reading.error();
  records().descriptors.forget_new();
  try {
    auto plan = vault::plan_import(records(), vault_.hasher(), *reading, wishes_);
    if (!plan) return plan.error();
    FileReport report = {.format = reading->format,
                         .details = std::move(reading->details),
                         .warnings = std::move(reading->warnings),
                         .left_out = std::move(reading->left_out)};
    describe_plan(*plan, report);
    return Attempt{std::move(*plan), options.answers, std::move(reading->habits),
                   std::move(report)};
  } catch (const Failure& failure) {  // Sums too large to be real.
    return Refusal{.cause = failure.what(), .remedy = "Check which column holds the amounts."};
  }
}

// What settled an account's earlier file serves again, but only for a file with the same columns
// that proves to be that account's: another bank may order its dates the other way.
FileImporter::Outcome FileImporter::attempt_with_memory(std::string bytes) {
  std::string hint;
  bool had_flags = false;
  for (const auto& [account, layout, flags, habits] : vault::remembered_answers(vault_)) {
    const std::string name = vault::load_account(vault_, account).name;
    if (wishes_.account_name && !text::equal_ignoring_case(*wishes_.account_name, name)) continue;
    importers::ReadOptions options = options_;
    options.answers.insert(flags.begin(), flags.end());
    options.habits = habits;
    Outcome outcome = attempt(bytes, options);
    if (!outcome || outcome->plan.layout != layout) continue;
    const bool adds_flags = options.answers != options_.answers;
    if (joins(outcome->plan, account)) {
      outcome->habits.insert(habits.begin(), habits.end());
      if (adds_flags) {
        outcome->report.notes.push_back(
            fmt::format("Read with {}, as remembered for {}.", as_flags(flags), name));
      }
      return outcome;
    }
    had_flags = adds_flags;
    hint = fmt::format(
        "\"{0}\" has files with these columns{1}. If this is one of them, use --account \"{0}\".",
        name, adds_flags ? ", read with " + as_flags(flags) : "");
  }
  Outcome outcome = attempt(std::move(bytes), options_);
  if (outcome && had_flags) outcome->report.warnings.push_back(hint);
  if (outcome || hint.empty()) return outcome;
  Refusal refusal = outcome.error();
  refusal.remedy += " " + hint;
  return refusal;
}

// The same bytes again add no row, though a flag may still name or describe their account.
std::optional<Refusal> FileImporter::accept_repeat(Attempt& repeat, vault::ImportId earlier) {
  for (const vault::AccountPlan& part : repeat.plan.accounts) {
    if (part.added_count() == 0) continue;
    return Refusal{
        .cause = fmt::format("it is already stored as import {}, and would now be read differently",
                             earlier),
        .remedy = fmt::format("To replace that reading, run `ledgerveil undo {}` first.", earlier)};
  }
  for (const vault::AccountPlan& part : repeat.plan.accounts) {
    const std::vector<vault::AccountRecord>& accounts = records().accounts;
    if (part.account.id == 0 || std::count(accounts.begin(), accounts.end(), part.account) > 0) {
      continue;
    }
    vault::store_account(vault_, part.account);
    records().accounts = vault::load_accounts(vault_);
    has_changed_vault_ = true;
  }
  repeat.report.status = FileStatus::kUnchanged;
  repeat.report.import = earlier;
  return std::nullopt;
}

void FileImporter::store(Attempt& chosen, std::string_view file_name, std::string file_hash) {
  std::vector<std::vector<vault::AccountRecord>> absorbed;
  absorbed.reserve(chosen.plan.accounts.size());
  for (const vault::AccountPlan& part : chosen.plan.accounts) absorbed.push_back(part.absorbed);
  chosen.report.import = vault::store_import(
      vault_, records(), std::move(chosen.plan),
      {file_name.substr(file_name.rfind('/') + 1),
       std::filesystem::weakly_canonical(std::filesystem::absolute(file_name)).parent_path(),
       std::move(file_hash), chosen.answers, chosen.habits});
  has_changed_vault_ = true;

  for (std::size_t part = 0; part < absorbed.size(); ++part) {
    AccountReport& report = chosen.report.accounts[part];
    for (const vault::AccountRecord& other : absorbed[part]) {
      vault::remember_merge(vault_, chosen.report.import, other.id, report.account.id);
      const vault::RowMatches matches = vault::merge_accounts(vault_, other, report.account);
      for (const std::string& doubt : doubts_of(matches)) {
        add_once(chosen.report.warnings, fmt::format("{}: {}", report.account.name, doubt));
      }
      const std::size_t shared = std::min(matches.matched, report.added);
      report.account = vault::load_account(vault_, report.account.id);
      report.added -= shared;
      report.already_there += shared;
      chosen.report.notes.push_back(fmt::format(
          "The file shows that {} is this account too, so they are now one.", other.name));
      records_.reset();
    }
  }
}

FileImporter::Outcome FileImporter::read_and_store(const ImportFile& file) {
  Result<std::string> bytes = read_file(file.path, limits::kFileBytes);
  if (!bytes) {
    return Refusal{.cause = "it " + bytes.error().message,
                   .remedy = "Check the path, or export a shorter period if it is too large."};
  }
  std::string hash = vault_.hasher().of_file(*bytes);
  const std::optional<vault::SeenFile> seen = vault::find_seen_file(vault_, hash);
  if (seen && file.is_from_folder) return Attempt{.report = {.status = FileStatus::kSeenBefore}};

  Outcome outcome = attempt_with_memory(std::move(*bytes));
  if (!outcome) return outcome;
  if (seen && !seen->is_undone) {
    if (std::optional<Refusal> refusal = accept_repeat(*outcome, seen->import)) return *refusal;
  } else if (outcome->plan.accounts.empty()) {
    outcome->report.status = FileStatus::kUnchanged;
  } else {
    store(*outcome, file.path, std::move(hash));
  }
  return outcome;
}

FileReport FileImporter::import(const ImportFile& file) {
  Outcome outcome = read_and_store(file);
  if (records_) records_->descriptors.forget_new();
  if (!outcome) {
    return {.path = file.path,
            .status = file.is_meant_as_statement() ? FileStatus::kFailed : FileStatus::kSkipped,
            .refusal = outcome.error()};
  }
  outcome->report.path = file.path;
  return std::move(outcome->report);
}

}  // namespace ledgerveil::cli
