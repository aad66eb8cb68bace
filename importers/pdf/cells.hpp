// What one line holds, by the columns of the header above it or, with none, by its own shape.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "importers/pdf/entry.hpp"
#include "importers/pdf/header.hpp"

namespace ledgerveil::importers::pdf {

struct Cells : Values {
  Span date_span;
  std::string description;
  std::optional<Span> description_span;
  std::string type;
  std::string reference;  // The text of the other columns.
  bool is_pending = false;
  bool is_cancelled = false;
  bool has_both_sides = false;   // A debit and a credit, as in a line of totals.
  bool has_loose_money = false;  // An amount in a cell of its own, and in no column of amounts.
  // Digits stand where one belongs, and are none.
  bool has_garbled_amount = false;
  bool has_garbled_date = false;
  std::vector<Token*> tokens;  // All that the table holds of the line.

  [[nodiscard]] bool has_money() const { return amount || balance; }
  void mark_taken(bool is_taken) const;
  void take_dates_of(const Cells& other);
};

// With a space between, if both have words.
void add_words(std::string& text, std::string_view words);

// One for each of the header's panels. Notes on each amount the way of its column.
[[nodiscard]] std::vector<Cells> cells_under(const Header& header, Line& line, bool has_cents);

// A date first, and an amount last or before a balance.  A card has no balances, and posts on
// the later of two dates. An amount that ends well before `amounts_left` is part of the text.
[[nodiscard]] Cells cells_by_shape(Line& line, bool is_card, double amounts_left = 0);

}  // namespace ledgerveil::importers::pdf
