// The view's tables by which the tools choose and convert rows: tags, exchange rates and aliases.
#pragma once

#include "publish/publication.hpp"
#include "sqlite/database.hpp"

namespace ledgerveil::publish {

void write_lookups(const vault::Vault& vault, const Publication& publication,
                   sqlite::Database& view);

}  // namespace ledgerveil::publish
