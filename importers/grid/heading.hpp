// What a column's heading says that it holds. The values have the last word: see roles.hpp.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/money.hpp"
#include "importers/grid/term.hpp"

namespace ledgerveil::importers::grid {

inline const Terms kDateTerms = {Term::kPostingDate, Term::kDate, Term::kTransactionDate,
                                 Term::kValueDate, Term::kPurchaseDate};
inline const Terms kMovementTerms = {Term::kNetAmount,   Term::kBookedAmount, Term::kAmount,
                                     Term::kGrossAmount, Term::kDebit,        Term::kCredit};

struct Heading {
  std::string key;                      // Equal for two spellings of one heading.
  std::string phrase;                   // The key of as much of it as was looked up.
  Terms terms;                          // Empty if it is not known.
  std::optional<Currency> currency;     // "Amount (EUR)"
  bool names_unsupported_unit = false;  // "Amount (BTC)"
  bool is_english = false;
  bool is_loose = false;     // Only some of its words are known.
  bool is_numbered = false;  // "Description 2"
  bool is_given = false;     // By --columns or a layout, and so not to be doubted.
};

[[nodiscard]] Heading read_heading(std::string_view cell);

}  // namespace ledgerveil::importers::grid
