// Writes what a plan says to the vault, and to the records in memory alike.
#pragma once

#include "vault/merge/import_plan.hpp"
#include "vault/store/undone_rows.hpp"

namespace ledgerveil::vault {

// How a file was read.
struct Answered {
  importers::Answers answers;  // The flags that it was read with.
  importers::Answers habits;   // What it showed by itself.

  bool operator==(const Answered&) const = default;
};

struct StoredImport {
  ImportId import = 0;
  std::vector<AccountId> accounts;  // In the plan's order.
};

StoredImport store_import(Vault& vault, BankRecords& records, UndoneRows& undone, ImportPlan plan,
                          const Answered& answered);

}  // namespace ledgerveil::vault
