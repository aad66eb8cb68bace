// A row's category, from the first source that speaks: its merchant code, a known brand, its words,
// and last the bank's own category.
#pragma once

#include <optional>

#include "enrich/enrich.hpp"
#include "enrich/parse/description.hpp"

namespace ledgerveil::enrich {

// `trade` is that of the party's name.
[[nodiscard]] Clue category_clue(const Description& row, const std::optional<lexicon::Brand>& brand,
                                 const std::optional<lexicon::TradeMatch>& trade);

// For a private person, only rent, wages and loans change the category.
[[nodiscard]] Clue person_clue(const Description& row, Range name);
// LEEDS CC and LB EALING are councils, where EXAMPLE BANK CC is a credit card.
[[nodiscard]] bool is_british_council(const Description& row);
// Beside a person's name such a category is their trade, where any other is only a remark.
[[nodiscard]] bool is_sole_traders_line(Category category);

// By the merchant code alone, which outranks a known brand.
[[nodiscard]] bool has_sensitive_code(const Description& row);
// By anything in the row, the memo too.
[[nodiscard]] bool seems_sensitive(const Description& row);

}  // namespace ledgerveil::enrich
