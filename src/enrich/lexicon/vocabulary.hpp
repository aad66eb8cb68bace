// The tables read the other way round: from a name that we give to what stands behind it.
#pragma once

#include <vector>

#include "enrich/lexicon/lexicon.hpp"

namespace ledgerveil::lexicon {

// Each subcategory once for every category that has it.
[[nodiscard]] std::vector<Trade> all_subcategories();

}  // namespace ledgerveil::lexicon
