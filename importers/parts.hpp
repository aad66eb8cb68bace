// Gives the row that was last added to a statement its parts and its link.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "importers/statement.hpp"

namespace ledgerveil::importers {

// What `parts` leave of the row becomes a first part, with the row's own activity. Where that makes
// a single part, the row takes on its activity instead.
inline void divide_last_row(Statement& statement, std::vector<Part> parts) {
  const std::size_t last = statement.rows.size() - 1;
  Row row = statement.rows[last];
  Decimal rest = row.amount;
  for (const Part& part : parts) rest += -part.amount;
  parts.insert(parts.begin(), {0, rest, row.activity});
  std::erase_if(parts, [](const Part& part) { return part.amount.is_zero(); });
  if (parts.size() == 1) {
    row.activity = parts.front().activity;
    if (!parts.front().bank_category.empty()) row.bank_category = parts.front().bank_category;
    statement.rows.replace(last, row);
    return;
  }
  for (Part& part : parts) {
    part.row = last;
    statement.parts.push_back(part);
  }
}

// `fee` is within the row's amount, and negative unless it is given back.
inline void add_fee_to_last_row(Statement& statement, Decimal fee) {
  if (!fee.is_zero()) divide_last_row(statement, {{0, fee, Activity::kFee}});
}

inline void link_last_row(Statement& statement, std::string_view reference) {
  if (!reference.empty()) statement.links.push_back({statement.rows.size() - 1, reference});
}

}  // namespace ledgerveil::importers
