// Deals the entries out into statements, one to each account and currency in the file.
#pragma once

#include <optional>

#include "importers/grid/entries.hpp"

namespace ledgerveil::importers::grid {

// What holds for every statement unless its rows say otherwise.
struct StatementDefaults {
  const Preamble& preamble;
  Notation notation;
  std::optional<Currency> currency;
  AccountType account_type = AccountType::kUnknown;
};

// Adds them to `reading`, with what it found of their balances.
[[nodiscard]] std::optional<Refusal> add_statements(const Table& table, Body body,
                                                    const StatementDefaults& defaults,
                                                    Reading& reading);

}  // namespace ledgerveil::importers::grid
