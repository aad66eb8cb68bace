// Decides what a name is: a known brand, a private person, or a business to show or to hide.
#pragma once

#include "enrich/identify/identity.hpp"

namespace ledgerveil::enrich {

[[nodiscard]] Identity judge_name(const Description& row, Range name);

[[nodiscard]] Identity person_identity(const Description& row, PersonName name);

}  // namespace ledgerveil::enrich
