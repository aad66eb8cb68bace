// Whether a chain of payments is a commitment, and not a habit or a coincidence. Among a hundred
// merchants some will keep a beat by chance, so the bar rises with each way of getting lucky.
#pragma once

#include <cstddef>

#include "analysis/history.hpp"
#include "analysis/rhythm.hpp"

namespace ledgerveil::analysis {

// What a chain was picked out from.
struct Rivals {
  std::size_t payments = 0;  // Candidates that it left over.
  std::size_t prices = 0;    // Other amounts that repeat at this party, if it was picked by amount.
  bool is_among_purchases = false;  // The party has payments of other amounts.
};

[[nodiscard]] bool is_credible(const Chain& chain, Rivals rivals, const CategoryTraits& category,
                               Date as_of);

}  // namespace ledgerveil::analysis
