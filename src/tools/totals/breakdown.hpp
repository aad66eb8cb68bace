// A flow with where its income came from and what its spend went on, from one reading of the parts.
#pragma once

#include <cstddef>
#include <vector>

#include "json/value.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/flows.hpp"
#include "tools/totals/tally.hpp"

namespace ledgerveil::tools {

struct Breakdown {
  Flow flow;
  Tally sources;  // Of income. The other two are of spend.
  Tally categories;
  Tally merchants;

  void add(const Part& part);
  [[nodiscard]] Money fixed_spend(const std::vector<ListedCategory>& vocabulary) const;

  // Each gives the largest first. The first two note what the rest add up to.
  [[nodiscard]] json::Array list_sources(Scope& scope, std::size_t most) const;
  [[nodiscard]] json::Array list_categories(Scope& scope,
                                            const std::vector<ListedCategory>& vocabulary) const;
  [[nodiscard]] json::Array list_merchants(const Scope& scope, std::size_t most) const;
};

[[nodiscard]] Breakdown break_down(const Scope& scope, const Filter& filter);

}  // namespace ledgerveil::tools
