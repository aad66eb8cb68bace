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

// Adds how each was settled to the reading's details, and the date order to its habits.
[[nodiscard]] Result<Notation, Refusal> settle_notation(const Table& table,
                                                        const NotationSources& sources,
                                                        Reading& reading);

}  // namespace ledgerveil::importers::grid
