// Monthly exports with no account number and no balance have nothing in common but where they lie.
// Files of one layout in one folder, whose periods do not overlap, are one account unless their
// balances or their names say otherwise.
#pragma once

#include <cstdint>

#include "vault/merge/batch.hpp"

namespace ledgerveil::vault {

// Weakest first.
enum class Neighbour : std::uint8_t {
  kNo,
  kInFolder,
  kInSeries,  // Its name, too, differs from theirs only in a number or a month.
};

// How a file stands to the statements of one account.
[[nodiscard]] Neighbour neighbour_of(const Batch& batch, const Statements& statements);

}  // namespace ledgerveil::vault
