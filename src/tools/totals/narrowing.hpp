// Turns the names in a call into a filter. A name that is nowhere in the ledger throws, since a
// misspelling must not read as nothing spent.
#pragma once

#include <optional>

#include "json/value.hpp"
#include "tools/support/filter.hpp"
#include "tools/support/scope.hpp"

namespace ledgerveil::tools {

// Sets what the arguments `category`, `subcategory`, `merchant` and `tag` name.
void narrow_by_names(Filter& filter, Scope& scope, const json::Value& arguments);

// From the first row that has the filter's tag to the last. Empty if it has no tag.
[[nodiscard]] std::optional<Period> days_of_tag(const Scope& scope, const Filter& filter);

// Names the other currencies in which the filter's merchant or tag has rows. Throws if it has none
// in the scope's, since a total of zero would mislead.
void say_other_currencies(Scope& scope, const Filter& filter);

}  // namespace ledgerveil::tools
