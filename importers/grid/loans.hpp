// A loan's or a mortgage's table. Its balance is a debt whatever its sign, and it may fall by only
// the principal of each payment, so that no running balance bears the amounts out.
#pragma once

#include <span>

#include "importers/grid/entries.hpp"

namespace ledgerveil::importers::grid {

// Whether the headings part each payment into principal and interest.
[[nodiscard]] bool has_loan_headings(const TableHead& head);

// Makes the payments money in, and the closing balance owed. `entries` are the statement's own.
void settle_loan(std::span<const Entry> entries, Statement& statement);

}  // namespace ledgerveil::importers::grid
