// Whether a name looks like an ordinary business's, and so is put to the owner by `show
// --businesses`. This publishes nothing, so it may be bold. It need only leave out people and what
// is plainly sensitive, which the owner would not want to take with the rest in one step.
#pragma once

#include <string_view>

#include "enrich/identify/business.hpp"

namespace ledgerveil::enrich {

// Why the name is not offered, whatever other rows say; empty if nothing speaks against it.
[[nodiscard]] std::string_view objection_to(const Description& row, const BusinessName& name,
                                            Category category);

// Whether this row is a purchase from a business.
[[nodiscard]] bool shows_a_business(const Description& row, const BusinessName& name,
                                    Category category);

}  // namespace ledgerveil::enrich
