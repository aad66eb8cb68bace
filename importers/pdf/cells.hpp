// What one line holds, by the columns of the header above it or, with none, by its own shape.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "importers/pdf/entry.hpp"
#include "importers/pdf/header.hpp"

namespace ledgerveil::importers::pdf {

struct Cells {
  std::optional<Day> date;
  std::optional<Day> other_date;
  OtherDate other_is = OtherDate::kValue;
  Span date_span;
  std::optional<Amount> amount;
  Span amount_span;
  std::optional<Amount> balance;
  Direction column = Direction::kUnknown;  // The way of the amount's column.
  std::string description;
  std::optional<Span> description_span;
  std::string type;
  std::string reference;  // The text of the other columns.
  bool is_pending = false;
  bool has_both_sides = false;  // A debit and a credit, as in a line of totals.
  bool is_garbled = false;      // Where an amount belongs stand digits that are none.
  std::vector<Token*> tokens;   // All that the table holds of the line.

  [[nodiscard]] bool has_money() const { return amount || balance; }
};

// One for each of the header's panels. Notes on each amount the way of its column.
[[nodiscard]] std::vector<Cells> cells_under(const Header& header, Line& line, bool has_cents);

// A date first, and an amount last or before a balance.  A card has no balances, and posts on
// the later of two dates. An amount that ends before `amounts_left` is part of the text.
[[nodiscard]] Cells cells_by_shape(Line& line, bool is_card, double amounts_left = 0);

}  // namespace ledgerveil::importers::pdf
