// Rows that a bank sent, and that another of its files replaces or explains. This is judged on
// reading, never on import, so the two files may come in either order, and `undo` takes it back.
#pragma once

#include <map>
#include <unordered_map>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

// Each transaction that does not count, with the one that takes its place, or 0.
using Superseded = std::unordered_map<TransactionId, TransactionId>;

// A bank may withdraw a row by its id. Ids are reused, so the row must also be a likely target.
void find_corrected_rows(const BankRecords& records, Superseded& superseded);

// Some exports list pending rows as if they were booked. Such a row is among an export's last, and
// a later export of the same rows has it no more, or under another day, amount or wording.
void find_pending_rows(const BankRecords& records, Superseded& superseded);

// A notification lists the payments that a statement books as one batch. They count in the batch's
// place where they add up to it, and otherwise the statement alone counts.
void find_detailed_batches(const BankRecords& records,
                           const std::map<TransactionId, KeyedHash>& links, Superseded& superseded);

}  // namespace ledgerveil::vault
