// The fixed-form fields of MT940: a statement line and a balance.
#pragma once

#include <optional>
#include <string_view>

#include "core/result.hpp"
#include "importers/statement.hpp"

namespace ledgerveil::importers::mt940 {

// A :61: field.
struct StatementLine {
  Date date;  // The entry date, or the value date if there is none.
  Decimal amount;
  bool is_expected = false;  // Announced in an interim report, and not booked.
  bool is_reversal = false;
  std::string_view type;  // "NTRF"
  std::string_view customer_reference;
  std::string_view bank_reference;
  std::string_view supplement;  // The second line.
};

[[nodiscard]] Result<StatementLine> parse_statement_line(std::string_view value);

// A :60: or :62: field.
struct StatedBalance {
  std::optional<Currency> currency;
  std::optional<Balance> balance;  // Empty if its date or amount cannot be read.
};

[[nodiscard]] StatedBalance parse_balance(std::string_view value);

}  // namespace ledgerveil::importers::mt940
