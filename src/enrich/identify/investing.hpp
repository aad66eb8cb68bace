// Rows that buy or sell securities, fill or empty an account for them, or pay what they earned.
#pragma once

#include <optional>

#include "enrich/identify/identity.hpp"

namespace ledgerveil::enrich {

// A trade or a dividend. Its text is a security's name, which may look like anything.
[[nodiscard]] std::optional<Identity> judge_security(const Description& row);

// Money to or from a broker or an exchange, as either side words it.
[[nodiscard]] bool is_invested(const Description& row);

}  // namespace ledgerveil::enrich
