// The changes that a call asks a forecast to try: its arguments `what_if` and `without`.
#pragma once

#include "analysis/forecast.hpp"
#include "analysis/recurring.hpp"
#include "json/value.hpp"
#include "tools/support/scope.hpp"

namespace ledgerveil::tools {

// `ahead` is the days of the forecast. Throws on a change that could have no effect in them.
[[nodiscard]] analysis::Scenario scenario_for(Scope& scope, const json::Value& arguments,
                                              const analysis::Patterns& patterns, Period ahead);

}  // namespace ledgerveil::tools
