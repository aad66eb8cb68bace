// The currency of each row, as the amount's heading, a currency column or the amount's own symbol
// gives it. A row that names one which no ledger can hold is never booked in another.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "importers/grid/table.hpp"

namespace ledgerveil::importers::grid {

// Why a row whose currency cell is `cell`, in `column`, is a bad one.
[[nodiscard]] std::string unknown_currency(std::string_view cell, Column column);

class RowCurrencies {
 public:
  explicit RowCurrencies(const Table& table) : table_(table) {}

  [[nodiscard]] std::optional<Currency> of(std::size_t record);
  // Why the row's currency cannot be booked.
  [[nodiscard]] std::optional<std::string> fault_in(std::size_t record);

 private:
  std::optional<Currency> named(std::string_view unit);

  const Table& table_;
  std::string_view last_unit_;  // Nearly every row has that of the one before.
  std::optional<Currency> last_currency_;
};

}  // namespace ledgerveil::importers::grid
