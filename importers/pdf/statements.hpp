// Makes a statement of one stretch of a document, or says why its rows are not proved.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "importers/grid/conventions.hpp"
#include "importers/pdf/document.hpp"
#include "importers/statement.hpp"

namespace ledgerveil::importers::pdf {

struct ProvedStatement {
  Statement statement;
  std::vector<Detail> details;
  std::set<Decimal> balances;  // The size of each that it passes through.
  bool states_closing = false;
  std::size_t side_notes = 0;  // Dated lines with an amount that the proof showed to be no rows.
};

[[nodiscard]] Result<ProvedStatement, Refusal> prove_statement(const Document& document,
                                                               const Stretch& stretch,
                                                               const grid::Conventions& given,
                                                               TextArena& arena);

// For an account in which nothing happened: `opening` equals the closing balance after it.
[[nodiscard]] Result<ProvedStatement, Refusal> quiet_statement(const Document& document,
                                                               const Figure& opening,
                                                               const grid::Conventions& given);

}  // namespace ledgerveil::importers::pdf
