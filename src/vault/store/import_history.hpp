// Past imports: what they were, what they taught us, and taking one back.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vault/merge/merges.hpp"
#include "vault/store/store_import.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

struct PastImport {
  ImportId id = 0;
  std::string file_name;
  std::string format;
  std::string imported_at;
  std::vector<std::string> accounts;
  std::optional<Period> period;
  std::int64_t row_count = 0;
  std::int64_t sole_row_count = 0;  // Held by no other import, so lost if this one is undone.
};

// Oldest first, without those that were undone.
[[nodiscard]] std::vector<PastImport> past_imports(const Vault& vault);

// The folders that statements were read from, by undone imports too. They are as private as a name.
[[nodiscard]] std::vector<std::string> import_folders(const Vault& vault);

struct SeenFile {
  ImportId import = 0;
  bool is_undone = false;
  bool is_from_format_1 = false;  // Read before readers told what a row is, and not seen since.
};

void store_folder(Vault& vault, ImportId import, std::string_view folder);

// The newest import of a file with this content.
[[nodiscard]] std::optional<SeenFile> find_seen_file(const Vault& vault, std::string_view hash);

struct RememberedAnswers {
  AccountId account = 0;
  KeyedHash layout = 0;
  Answered answered;
};

// For each account and layout, how its newest import with any answers was read. Newest first.
[[nodiscard]] std::vector<RememberedAnswers> remembered_answers(const Vault& vault);

// Keeps the rows that another import also holds, and parts the accounts that it made one. An
// account left with nothing is no longer listed.
Parting undo_import(Vault& vault, ImportId import);

}  // namespace ledgerveil::vault
