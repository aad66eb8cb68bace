// `show --businesses`: puts the names that look like ordinary businesses to the owner, and approves
// those that they take.
#pragma once

#include <string>

#include "cli/command.hpp"
#include "publish/publication.hpp"

namespace ledgerveil::cli {

int show_businesses(const Invocation& invocation);

// Says so if privacy is strict, under which an approval has no effect.
void warn_if_strict(const vault::Settings& settings);

// How many of the parties that came with `first_import` or a later one are pseudonyms, and what to
// do about it. Empty if none came.
[[nodiscard]] std::string pseudonym_line(const publish::Publication& publication,
                                         vault::ImportId first_import);

}  // namespace ledgerveil::cli
