// The owner's splits of a transaction between categories.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/money.hpp"
#include "vault/ledger.hpp"
#include "vault/merge/consolidate.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

struct SplitLine {
  std::string category;  // As a rule has it.
  Money amount;          // Money out is negative.
};

using Split = std::vector<SplitLine>;
using Splits = std::map<TransactionId, Split>;

[[nodiscard]] Money total_of(const Split& split);

// By the id that each transaction has now. Of two that have become one, the newer split counts.
[[nodiscard]] Splits load_splits(const Vault& vault, const Consolidated& consolidated);
// The transaction must have none.
void add_split(Vault& vault, TransactionId transaction, const Split& split);
// False if there was nothing to remove.
bool remove_split(Vault& vault, const Consolidated& consolidated, TransactionId transaction);

}  // namespace ledgerveil::vault
