// Two accounts made one, by the owner or by a file that shows them to be. A merge is a record of
// what moved, so it can be taken back.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "vault/merge/match_rows.hpp"

namespace ledgerveil::vault {

enum class MergedBy : bool { kOwner, kNewestImport };

// Moves all that `from` holds to `into`, and its name too if only `from` has one from the owner.
// Returns which transactions both had, which become one.
RowMatches merge_accounts(Vault& vault, const AccountRecord& from, const AccountRecord& into,
                          MergedBy by);

// An import under the name of a merged account goes with that account if the two are parted.
void file_under_merged_name(Vault& vault, ImportId import, std::string_view name);

struct Unmerged {
  std::string name;  // That the account comes back under.
  std::string kept_name;
  std::size_t shared_count = 0;  // Transactions that both have, and that now count in each.
};

// Takes back the merge of the account that had this name, else the newest merge into the one that
// has it. Empty if there is none.
[[nodiscard]] std::optional<Unmerged> unmerge(Vault& vault, std::string_view name);

// By the names of the accounts that had been taken in.
struct Parting {
  std::vector<std::string> parted;
  std::vector<std::string> still_merged;  // A later import or merge has built on the merge.
};

// Takes back the merges that an import made. Call it once the import's statements are gone.
Parting part_accounts(Vault& vault, ImportId import);

// What the owner said of an account or a transaction keeps its id, and follows it through these.
struct MergedIds {
  std::map<AccountId, AccountId> accounts;
  std::unordered_map<TransactionId, TransactionId> transactions;

  [[nodiscard]] AccountId account(AccountId id) const;
  [[nodiscard]] TransactionId transaction(TransactionId id) const;
};

[[nodiscard]] MergedIds load_merged_ids(const Vault& vault);

}  // namespace ledgerveil::vault
