// What opening and closing balances say about a statement, for the formats that give both.
#pragma once

#include <optional>

#include "importers/statement.hpp"

namespace ledgerveil::importers {

// The days from the earliest row to the latest; empty without rows.
[[nodiscard]] std::optional<Period> span_of_rows(const Statement& statement);

// From the opening balance to the closing one, widened to hold every row.
[[nodiscard]] std::optional<Period> period_between_balances(const Statement& statement);

// Whether `next` is the following page or day of `earlier`: it opens with the balance that
// `earlier` closed on, and is not the same statement again.
[[nodiscard]] bool continues(const Statement& earlier, const Statement& next);

// Joined, the quiet days between two statements are no gap, and twin rows on two pages stay twins.
void append(Statement& earlier, const Statement& next);

// For a header that comes again, before the rows under it are added.
void start_section(Statement& statement);
// Once all rows are added: leaves no empty section, and none at all unless there are two.
void end_sections(Statement& statement);

}  // namespace ledgerveil::importers
