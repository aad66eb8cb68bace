// What each column of a table holds, by its heading and by the headings beside it.
#pragma once

#include <optional>
#include <string_view>

#include "importers/pdf/header.hpp"

namespace ledgerveil::importers::pdf {

struct Meaning {
  Role role = Role::kOther;
  int rank = 0;
  int sureness = 0;  // Grows with the words that are understood.
  std::optional<Currency> currency;
  bool may_be_amount = false;

  [[nodiscard]] bool is_exact() const { return role != Role::kOther && sureness > 1; }
};

[[nodiscard]] Meaning meaning_of(std::string_view text);

// Settles what the headings leave open one by one, and finds the panels.
void settle_roles(Header& header);

}  // namespace ledgerveil::importers::pdf
