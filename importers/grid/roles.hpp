// Gives the columns their roles. A heading proposes and the values confirm; where no heading is
// known, the values decide alone, and a choice of date or amount that they leave open is refused.
#pragma once

#include <optional>
#include <vector>

#include "importers/grid/column_pool.hpp"
#include "importers/grid/columns.hpp"
#include "importers/grid/grid.hpp"

namespace ledgerveil::importers::grid {

// `knows_own_account` is whether the lines above the header gave the account's number.
[[nodiscard]] Result<Columns, Refusal> assign_roles(const Grid& grid, const TableHead& head,
                                                    const Profile& profile, bool knows_own_account);

// Its steps after the dates, in order. `newest_first` is the rows' order if their dates show it.
[[nodiscard]] bool choose_money_columns(ColumnPool& pool, std::optional<bool> newest_first,
                                        Columns& columns);
void choose_account_columns(ColumnPool& pool, bool knows_own_account, Columns& columns);
void choose_text_columns(ColumnPool& pool, Columns& columns);

}  // namespace ledgerveil::importers::grid
