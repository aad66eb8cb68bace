// A bank may withdraw a row by its id. Ids are reused, so the row must also be a likely target.
// This is judged on reading, never on import, so the two files may come in either order.
#pragma once

#include <unordered_set>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

[[nodiscard]] std::unordered_set<TransactionId> withdrawn_transactions(const BankRecords& records);

}  // namespace ledgerveil::vault
