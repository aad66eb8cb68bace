// The owner's bank layouts are files in the home. In a backup they travel as a table.
#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "core/home.hpp"
#include "sqlite/database.hpp"

namespace ledgerveil::backup {

// Each file's content, by its path below the layouts folder.
using LayoutFiles = std::map<std::string, std::string>;

void pack_layouts(const Home& home, sqlite::Database& backup);

// Takes the table out of the backup, which leaves a vault.
[[nodiscard]] LayoutFiles unpack_layouts(sqlite::Database& backup);

// Writes those that the home lacks. Returns how many it has with other content, which stay.
[[nodiscard]] std::size_t put_layouts_back(const Home& home, const LayoutFiles& layouts);

}  // namespace ledgerveil::backup
