#include "enrich/lexicon/vocabulary.hpp"

#include <algorithm>

#include "enrich/lexicon/table.hpp"

namespace ledgerveil::lexicon {

void for_each_brand_alias(
    const std::function<void(std::string_view brand, std::string_view alias)>& visit) {
  read_tables("brands", [&](const Group& /*group*/, std::string_view entry) {
    const auto next_spelling = [&entry] {
      std::string_view spelling = pop_field(entry, '=');
      static_cast<void>(pop_ambiguity(spelling));
      return spelling;
    };
    const std::string_view brand = next_spelling();
    while (!entry.empty()) visit(brand, next_spelling());
  });
}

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
