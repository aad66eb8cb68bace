// A line's words, grouped into dates, amounts and the text between them. "16.12" is both a date
// and an amount, and stays both until its place in a table decides.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/money.hpp"
#include "importers/notation/numbers.hpp"
#include "importers/pdf/page.hpp"
#include "importers/pdf/wording.hpp"

namespace ledgerveil::importers::pdf {

// A date whose order is not known yet, and perhaps not its year.
struct Day {
  std::string text;  // As `scan_date` reads it. A missing year is written as a leap year.
  bool has_year = true;

  bool operator==(const Day&) const = default;
};

struct Amount {
  Decimal size;  // Never negative.
  bool has_minus = false;
  bool has_plus = false;
  Direction mark = Direction::kUnknown;  // By CR, DR or the like.
  bool has_cents = false;
  std::string_view unit;

  [[nodiscard]] Decimal as_written() const { return has_minus ? -size : size; }
  [[nodiscard]] Decimal going(Direction direction) const {
    return direction == Direction::kOut ? -size : size;
  }
  // As a balance in which money owed is negative. `is_owed` says that plain ones are debts.
  [[nodiscard]] Decimal as_balance(bool is_owed) const {
    if (mark != Direction::kUnknown) return going(mark);
    return is_owed ? -as_written() : as_written();
  }
};

struct Token {
  Span span;
  std::string_view text;
  bool starts_cell = true;
  bool ends_cell = true;
  std::optional<Day> date;
  std::optional<Amount> amount;
  // Set by the table: the way of the column that it stands in, and whether a row or header has it.
  Direction column = Direction::kUnknown;
  bool is_taken = false;

  [[nodiscard]] bool is_text() const { return !date && !amount; }
  [[nodiscard]] bool is_cell() const { return starts_cell && ends_cell; }
  // Not a count or a reference.
  [[nodiscard]] bool is_money() const {
    return amount && (amount->has_cents || !amount->unit.empty() || amount->has_minus ||
                      amount->mark != Direction::kUnknown);
  }
};

struct Line : WordLine {
  std::vector<Token> tokens;
};

// Whether `lower` is the next line under `upper`, or nearly: at most `lines` of their height away.
[[nodiscard]] inline bool is_within(double lines, const WordLine& upper, const WordLine& lower) {
  return upper.page == lower.page &&
         lower.middle - upper.middle <= lines * std::max(upper.height, lower.height);
}

// The words that can show a document's decimal mark.
[[nodiscard]] std::vector<std::string_view> marked_numbers_in(const Pages& pages);

[[nodiscard]] std::vector<Line> tokenise(const Pages& pages, DecimalMark mark);

}  // namespace ledgerveil::importers::pdf
