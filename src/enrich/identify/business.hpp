// The name of a party that is no known brand, cut down to what stays the same from row to row.
#pragma once

#include <optional>

#include "enrich/parse/description.hpp"

namespace ledgerveil::enrich {

struct BusinessName {
  Range range;  // Without its legal form, its town, or whatever follows its trade.
  std::optional<lexicon::TradeMatch> trade;
  bool has_legal_form = false;
  bool has_town = false;

  [[nodiscard]] bool has_sure_trade() const {
    return trade && !trade->is_weak && trade->trade.category != Category::kUncategorized;
  }
};

[[nodiscard]] BusinessName read_business_name(const Description& row, Range words);

}  // namespace ledgerveil::enrich
