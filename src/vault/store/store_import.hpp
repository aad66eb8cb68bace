#pragma once

#include <string>
#include <string_view>

#include "vault/merge/import_plan.hpp"

namespace ledgerveil::vault {

struct SourceFile {
  std::string_view name;
  std::string folder;
  std::string hash;
  importers::Answers answers;  // The flags that it was read with.
  importers::Answers habits;   // What it showed by itself.
};

// Writes the plan to the vault and to `records` alike. Returns the import's number.
ImportId store_import(Vault& vault, BankRecords& records, ImportPlan plan, const SourceFile& file);

}  // namespace ledgerveil::vault
