// The commands for what no statement says: tags, splits, values and exchange rates.
#pragma once

#include "cli/ledger/commands.hpp"

namespace ledgerveil::cli {

void add_tag_commands(Commands& commands);
void add_split_commands(Commands& commands);
// Those beneath `accounts`.
void add_stated_account_commands(Commands& commands);
void add_rates_commands(Commands& commands);

}  // namespace ledgerveil::cli
