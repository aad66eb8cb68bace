// Accounts for every string in a view: it is built in, a pseudonym, typed by the owner or approved.
// Tables and columns are read from the view's own schema, so none can be missed.
#pragma once

#include <set>
#include <string>

#include "publish/publication.hpp"
#include "sqlite/database.hpp"

namespace ledgerveil::publish {

using Strings = std::set<std::string, std::less<>>;

// The distinct texts and blobs in all its tables.
[[nodiscard]] Strings strings_in(const sqlite::Database& view);

// The strings of `fresh_view`, which was written from `publication`, that may be in a view. The
// writer's types vouch for its vocabulary. A party's name is the one way in for a statement's text,
// so each is held against the brand tables and the owner's choices, whatever the publisher claims.
[[nodiscard]] Strings permitted_strings(const Publication& publication,
                                        const sqlite::Database& fresh_view);

}  // namespace ledgerveil::publish
