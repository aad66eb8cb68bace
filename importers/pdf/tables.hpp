// Walks down the pages and finds the rows: under which header and title each stands, and which
// lines carry on its description.
#pragma once

#include <span>

#include "importers/pdf/entry.hpp"
#include "importers/pdf/header.hpp"

namespace ledgerveil::importers::pdf {

struct TableHints {
  bool is_card = false;
  bool has_cents = true;
};

// Marks the tokens of rows as taken.
[[nodiscard]] Tables read_tables(std::span<Line> lines, std::span<const Header> headers,
                                 TableHints hints);

}  // namespace ledgerveil::importers::pdf
