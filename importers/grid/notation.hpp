// Settles the date order and the decimal mark of a file: by a flag, by the values, by the bank's
// layout, or by other evidence in the file. What is still open then is refused.
#pragma once

#include "importers/grid/conventions.hpp"
#include "importers/grid/preamble.hpp"
#include "importers/grid/table.hpp"

namespace ledgerveil::importers::grid {

struct Notation {
  DateOrder date_order = DateOrder::kYearFirst;
  DecimalMark decimal_mark = DecimalMark::kPoint;
};

struct NotationSources {
  const Conventions& flags;
  const Conventions& layout;
  const Preamble& preamble;
  std::optional<Currency> currency;  // Of the first rows, if the file says.
};

[[nodiscard]] Result<Settled<DateOrder>, Refusal> settle_date_order(const Table& table,
                                                                    const NotationSources& sources);
[[nodiscard]] Result<Settled<DecimalMark>, Refusal> settle_decimal_mark(
    const Table& table, const NotationSources& sources);

}  // namespace ledgerveil::importers::grid
