// What the bytes of a file may leave open, as the owner's flags or a bank's layout settle it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "importers/grid/heading.hpp"
#include "importers/notation/dates.hpp"
#include "importers/notation/numbers.hpp"
#include "importers/read.hpp"

namespace ledgerveil::importers::grid {

// One item of --columns.
struct ColumnChoice {
  std::string_view role;  // Our own word, so a message may show it.
  Term term = Term::kIgnored;
  std::string column;  // A number from 1, or a heading.
};

struct Conventions {
  std::optional<DateOrder> date_order;
  std::optional<DecimalMark> decimal_mark;
  std::optional<bool> inverted;
  std::vector<ColumnChoice> columns;

  // `name` is a flag without its dashes. Gives what is wrong with `value`, if anything is.
  [[nodiscard]] std::optional<Error> set(std::string_view name, std::string_view value);
};

[[nodiscard]] Result<Conventions, Refusal> conventions_from(const Answers& answers);

// Gives each chosen column its role, and takes that role from every other heading.
[[nodiscard]] std::optional<Refusal> impose(std::span<const ColumnChoice> choices,
                                            std::vector<Heading>& headings);

}  // namespace ledgerveil::importers::grid
