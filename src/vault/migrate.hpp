// The vault's format is the number of migration steps that it has been through.
#pragma once

#include <string>

#include "core/embedded.hpp"
#include "sqlite/database.hpp"

namespace ledgerveil::vault {

// The steps of this release, from an empty database onwards.
[[nodiscard]] EmbeddedFiles vault_schema_files();

// Fills an empty database.
void create_vault(sqlite::Database& database, EmbeddedFiles steps);

// The format of a vault that this release can open. Throws for any other file, unchanged.
[[nodiscard]] int require_known_format(const sqlite::Database& database, EmbeddedFiles steps);

// Brings the vault at `path` to the last step, all or nothing, after copying it to
// PATH.format-N.bak. One in memory has no path.
void migrate(sqlite::Database& database, const std::string& path, EmbeddedFiles steps);

// A consistent copy, which appears whole or not at all.
void copy_database(const sqlite::Database& database, const std::string& path);

}  // namespace ledgerveil::vault
