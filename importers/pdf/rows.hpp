// A proved row as the other importers would give it: its name, its memo and its fee.
#pragma once

#include "importers/pdf/calendar.hpp"
#include "importers/pdf/proof.hpp"
#include "importers/statement.hpp"

namespace ledgerveil::importers::pdf {

void add_row(const Step& step, const Calendar& calendar, TextArena& arena, Statement& statement);

}  // namespace ledgerveil::importers::pdf
