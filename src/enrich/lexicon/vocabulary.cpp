#include "enrich/lexicon/vocabulary.hpp"

#include <algorithm>
#include <string_view>

#include "enrich/lexicon/table.hpp"

namespace ledgerveil::lexicon {

std::vector<Trade> all_subcategories() {
  std::vector<Trade> trades;
  for (const std::string_view prefix : {"trades", "brands", "merchant_codes"}) {
    read_tables(prefix, [&](const Group& group, std::string_view /*entry*/) {
      const auto is_same = [&](const Trade& known) {
        return known.category == group.trade.category &&
               known.subcategory == group.trade.subcategory;
      };
      if (group.trade.subcategory.empty() || std::ranges::any_of(trades, is_same)) return;
      trades.push_back(group.trade);
    });
  }
  return trades;
}

}  // namespace ledgerveil::lexicon
