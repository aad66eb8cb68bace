// Whether a business's name may be shown. This is the only way for a statement's own text to reach
// the model, so it fails closed: a name needs evidence for it and no objection to it.
#pragma once

#include <string_view>

#include "enrich/identify/business.hpp"

namespace ledgerveil::enrich {

// Why the name must stay hidden whatever other rows say; empty if nothing forbids showing it.
[[nodiscard]] std::string_view objection_to(const Description& row, const BusinessName& name,
                                            Category category);

// Why this row shows an ordinary business; empty if it does not.
[[nodiscard]] std::string_view evidence_for(const Description& row, const BusinessName& name);

}  // namespace ledgerveil::enrich
