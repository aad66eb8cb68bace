// Builds a small ledger from lines of text, and says what enrich makes of each row.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "enrich/enrich.hpp"

namespace ledgerveil::enrich {

class Sample {
 public:
  // Each line is one of:
  //   account TYPE CURRENCY [NUMBER]       (they are numbered from 1)
  //   wallet SERVICE CURRENCY
  //   holder NAME
  //   ACCOUNT DAY AMOUNT | NAME | MEMO | TYPE | COUNTERPARTY | CODE | BANK CATEGORY => EXPECTED
  //     and, before the arrow, | ACTIVITY | LINK, as a wallet's file states them
  // A row may stop after any field. Rows come in any order, and lines that start with # are notes.
  explicit Sample(std::string_view lines);

  void enrich(const Rulings& rulings = {});

  // These take a row's place in the text.
  [[nodiscard]] std::size_t entry_of(std::size_t row) const { return entries_.at(row); }
  [[nodiscard]] const Party& party(std::size_t row) const;
  [[nodiscard]] const Meaning& meaning(std::size_t row) const;
  // "spend dining", "transfer paired" or "transfer external".
  [[nodiscard]] std::string summary(std::size_t row) const;
  // The name that would be published, else the party's nature: "<person>".
  [[nodiscard]] std::string shown(std::size_t row) const;

  vault::Ledger ledger;
  Parties parties;
  Meanings meanings;
  std::vector<std::string> expected;  // By row.

 private:
  void add_account(std::string_view line);
  void add_row(std::string_view line);

  std::vector<std::size_t> entries_;
};

}  // namespace ledgerveil::enrich
