// Decides whether a row is with a known brand. A brand that is also a word or a name (Next,
// Wendy's) needs a row that only a business could have, and no sign of being someone else.
#pragma once

#include <optional>

#include "enrich/parse/description.hpp"

namespace ledgerveil::enrich {

struct BrandMatch {
  lexicon::Brand brand;
  // The words after it could make it a person or another business, whom its name would give away.
  bool may_be_namesake = false;
};

[[nodiscard]] std::optional<BrandMatch> match_brand(const Description& row, Range name);

}  // namespace ledgerveil::enrich
