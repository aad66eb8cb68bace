// The headings above a table, which may take several lines, and the columns that they mark out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/money.hpp"
#include "importers/pdf/tokens.hpp"

namespace ledgerveil::importers::pdf {

enum class Role : std::uint8_t {
  kOther,
  kDate,
  kValueDate,
  kText,
  kType,
  kDirection,
  kStatus,
  kAmount,
  kDebit,
  kCredit,
  kPayments,  // Debit or credit, whichever the column beside it is not.
  kFee,
  kBalance,
};

struct Column {
  Span span;
  std::string text;
  Role role = Role::kOther;
  int rank = 0;                // Of two dates, amounts or balances, the lower is the one to read.
  bool may_be_amount = false;  // "Valor" is a date in Spanish, and an amount in Portuguese.
  int panel = 0;               // Checks are listed in two or three tables side by side.

  [[nodiscard]] bool is_date() const { return role == Role::kDate || role == Role::kValueDate; }
  [[nodiscard]] bool is_money() const { return role >= Role::kAmount; }
  [[nodiscard]] bool is_movement() const { return is_money() && role < Role::kFee; }
};

struct Header {
  std::size_t first_line = 0;
  std::size_t end_line = 0;
  std::vector<Column> columns;  // From the left.
  std::optional<Currency> currency;
  bool are_amounts_flush_left = false;
  std::optional<Label> title;  // "Payments and credits", where it stands for "Description".

  [[nodiscard]] bool has(Role role) const;
  [[nodiscard]] bool has_dates() const { return has(Role::kDate) || has(Role::kValueDate); }
  [[nodiscard]] bool has_movements() const;
  // Whether no heading that is understood stands at or after `column`.
  [[nodiscard]] bool is_past_the_last(const Column& column) const;
  // Null for what stands beside the table.
  [[nodiscard]] const Column* column_of(const Token& token) const;
};

// In the order of their lines.
[[nodiscard]] std::vector<Header> find_headers(std::span<const Line> lines);

}  // namespace ledgerveil::importers::pdf
