// What the values in each column look like, from a sample of the rows. The sample is the first rows
// in their order, which a running balance needs, and some later rows for columns seldom used.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/money.hpp"
#include "importers/grid/grid.hpp"
#include "importers/grid/table_head.hpp"

namespace ledgerveil::importers::grid {

// Each figure counts the cells that are so.
struct ColumnProfile {
  std::size_t filled = 0;
  std::size_t distinct = 0;
  std::size_t dates = 0;
  std::size_t digit_run_dates = 0;
  std::size_t numbers = 0;
  std::size_t amounts = 0;  // Numbers with decimals, a sign or a symbol.
  std::size_t serials = 0;  // Numbers that are padded with zeros, or too long for an amount.
  std::size_t positives = 0;
  std::size_t negatives = 0;
  std::size_t currencies = 0;
  std::size_t ibans = 0;
  std::size_t masked = 0;  // Card numbers with stars.
  std::size_t outs = 0;    // "Debit", "Af"
  std::size_t ins = 0;
  std::size_t statuses = 0;
  std::size_t unbooked = 0;                    // "Pending", "Declined"
  std::size_t letters = 0;                     // In the words of all the cells together.
  std::vector<std::optional<Decimal>> values;  // One to a sampled row.

  [[nodiscard]] bool is_mostly(std::size_t count) const { return count > 0 && 2 * count >= filled; }
  [[nodiscard]] bool is_nearly_all(std::size_t count) const {
    return count > 0 && 5 * count >= 4 * filled;
  }
  [[nodiscard]] std::size_t nonzero() const { return positives + negatives; }
};

struct Profile {
  std::vector<std::size_t> rows;  // The sampled records.
  std::vector<ColumnProfile> columns;
};

// Empty, or a dash or the like that stands for no amount.
[[nodiscard]] bool is_blank_amount(std::string_view cell);
[[nodiscard]] bool looks_like_iban(std::string_view cell);

[[nodiscard]] Profile profile_columns(const Grid& grid, const TableHead& head);

}  // namespace ledgerveil::importers::grid
