// Takes files through read, plan and store, one at a time, in the vault's one open transaction. A
// file that is refused leaves no trace, and the others go on.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ingest/files.hpp"
#include "ingest/remembered.hpp"
#include "ingest/report.hpp"

namespace ledgerveil::ingest {

class Importer {
 public:
  Importer(vault::Vault& vault, importers::ReadOptions options, vault::ImportWishes wishes)
      : vault_(vault), options_(std::move(options)), wishes_(std::move(wishes)) {}

  // `on_file` is told how many are done.
  std::vector<FileReport> import(const std::vector<ImportFile>& files,
                                 const std::function<void(std::size_t)>& on_file);

  [[nodiscard]] bool has_changed_vault() const { return has_changed_vault_; }
  [[nodiscard]] vault::BankRecords take_records();

 private:
  // What is known of the vault. It is loaded on first use, so that a folder with nothing new is
  // passed quickly, and again after a merge.
  struct Known {
    explicit Known(const vault::Vault& vault)
        : records(vault::load_bank_records(vault)),
          planner(records, vault.hasher()),
          undone(vault),
          remembered(vault) {}

    vault::BankRecords records;
    vault::ImportPlanner planner;
    vault::UndoneRows undone;
    RememberedReadings remembered;
  };
  struct Attempt {
    vault::ImportPlan plan;
    vault::Answered answered;
    FileReport report;
  };
  using Outcome = Result<Attempt, importers::Refusal>;

  Known& known();
  std::vector<FileReport> import(const ImportFile& file);
  // `is_named` if the owner named the file, or the zip that it is in.
  Outcome read_and_store(Content& content, bool is_named);
  Outcome plan_with_memory(std::string bytes, const vault::Source& source);
  Outcome plan(const importers::ReadResult& reading, const importers::Answers& answers,
               const vault::Source& source);
  std::optional<importers::Refusal> accept_repeat(Attempt& repeat, vault::ImportId earlier);
  void store(Attempt& chosen);
  void absorb(const vault::AccountRecord& other, AccountReport& into, FileReport& report);
  void settle_currencies(FileReport& report);

  vault::Vault& vault_;
  importers::ReadOptions options_;
  vault::ImportWishes wishes_;
  std::unique_ptr<Known> known_;
  bool has_changed_vault_ = false;
};

}  // namespace ledgerveil::ingest
