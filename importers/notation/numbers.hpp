// Amounts as banks write them. 3.000 is three or three thousand, so the decimal mark is decided
// once for all of a file's amounts and never cell by cell.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/money.hpp"
#include "importers/notation/names.hpp"

namespace ledgerveil::importers {

enum class DecimalMark : std::uint8_t { kPoint, kComma };

// point or comma, as --decimal takes them.
[[nodiscard]] std::string_view name_of(DecimalMark mark);
[[nodiscard]] std::optional<DecimalMark> parse_decimal_mark(std::string_view name);

// An amount split into its parts, before the decimal mark is known.
struct WrittenAmount {
  enum class Sign : std::uint8_t { kNone, kPlus, kMinus, kDebit, kCredit };

  std::string_view digits;  // With their grouping and decimal mark.
  std::string_view unit;    // "$", "kr" or "EUR"; empty if there is none.
  Sign sign = Sign::kNone;
  bool is_typed = false;  // A workbook's number, whose point is a decimal mark in any file.

  // Negative for a minus, parentheses or Dr. Empty if the digits do not suit `mark`.
  [[nodiscard]] std::optional<Decimal> with(DecimalMark mark) const;
};

// Takes symbols and codes on either side, parentheses, any minus before or after, Dr and Cr.
[[nodiscard]] std::optional<WrittenAmount> scan_amount(std::string_view cell);

[[nodiscard]] std::optional<Decimal> parse_amount(std::string_view cell, DecimalMark mark);

// The marks that read the most cells, or one of them if both give the same amounts. One mark means
// that the cells settle it, and none that no cell is an amount.
[[nodiscard]] std::vector<DecimalMark> fitting_decimal_marks(
    std::span<const std::string_view> cells);

}  // namespace ledgerveil::importers
