// Takes files through read, plan and store, one at a time, in the vault's one open transaction. A
// file that is refused leaves no trace, and the others go on.
#pragma once

#include <optional>
#include <string>

#include "cli/ledger/import_files.hpp"
#include "cli/ledger/import_report.hpp"
#include "vault/merge/import_plan.hpp"
#include "vault/store/import_history.hpp"

namespace ledgerveil::cli {

class FileImporter {
 public:
  FileImporter(vault::Vault& vault, importers::ReadOptions options, vault::ImportWishes wishes)
      : vault_(vault), options_(std::move(options)), wishes_(std::move(wishes)) {}

  FileReport import(const ImportFile& file);

  [[nodiscard]] bool has_changed_vault() const { return has_changed_vault_; }
  [[nodiscard]] vault::BankRecords take_records() { return std::move(records()); }

 private:
  struct Attempt {
    vault::ImportPlan plan;
    importers::Answers answers;
    importers::Answers habits;
    FileReport report;
  };
  using Outcome = Result<Attempt, importers::Refusal>;

  // Loaded on first use, so that a folder with nothing new is passed quickly.
  vault::BankRecords& records();
  Outcome attempt(std::string bytes, const importers::ReadOptions& options);
  Outcome attempt_with_memory(std::string bytes);
  void store(Attempt& chosen, std::string_view file_name, std::string file_hash);
  Outcome read_and_store(const ImportFile& file);
  std::optional<importers::Refusal> accept_repeat(Attempt& repeat, vault::ImportId earlier);

  vault::Vault& vault_;
  importers::ReadOptions options_;
  vault::ImportWishes wishes_;
  std::optional<vault::BankRecords> records_;
  bool has_changed_vault_ = false;
};

}  // namespace ledgerveil::cli
