// The tables read the other way round: from a name that we give to what stands behind it.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "enrich/lexicon/lexicon.hpp"

namespace ledgerveil::lexicon {

// Visits every other way to write each brand.
void for_each_brand_alias(
    const std::function<void(std::string_view brand, std::string_view alias)>& visit);

// Each subcategory once for every category that has it.
[[nodiscard]] std::vector<Trade> all_subcategories();

}  // namespace ledgerveil::lexicon
