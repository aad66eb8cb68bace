// Decides what a name is: a known brand, a private person, or some other business.
#pragma once

#include "enrich/identify/identity.hpp"

namespace ledgerveil::enrich {

[[nodiscard]] Identity judge_name(const Description& row, Range name);

[[nodiscard]] Identity person_identity(const Description& row, PersonName name);

}  // namespace ledgerveil::enrich
