// The refusal of a PDF that was opened and could not be proved. `cause` never quotes its text.
#pragma once

#include <string>
#include <utility>

#include "importers/read.hpp"

namespace ledgerveil::importers::pdf {

[[nodiscard]] inline Refusal unproven(std::string cause) {
  return {.cause = std::move(cause),
          .remedy = "Download this period from your bank as OFX, CSV or a workbook instead.",
          .is_of_a_statement = true};
}

}  // namespace ledgerveil::importers::pdf
