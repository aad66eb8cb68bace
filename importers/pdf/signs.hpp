// Gives each row its direction, in a way that the statement both proves and says. Arithmetic
// cannot tell a reading from its mirror image, so a column, a mark, a title or the wording must.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "importers/pdf/identity.hpp"
#include "importers/pdf/proof.hpp"

namespace ledgerveil::importers::pdf {

struct SignedRows {
  Proof proof;
  std::string_view finding;  // For the owner: "by the debit and credit columns".
};

struct SignFailure {
  std::optional<Mismatch> mismatch;  // Empty if the rows add up, and the direction is open.
};

// `inverted` is the owner's --sign.
[[nodiscard]] Result<SignedRows, SignFailure> sign_and_prove(std::span<const Step> steps,
                                                             const Stated& stated,
                                                             DocumentKind kind,
                                                             std::optional<bool> inverted);

}  // namespace ledgerveil::importers::pdf
