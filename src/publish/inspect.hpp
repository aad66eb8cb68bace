// What the commands that only read need to know of the private side.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/home.hpp"
#include "publish/view_strings.hpp"
#include "sqlite/database.hpp"

namespace ledgerveil::publish {

// The real name behind each pseudonym in the view. Private.
[[nodiscard]] std::map<std::string, std::string> real_names(const Home& home);

// What selfcheck holds the view against. Changes nothing on the disk.
struct Reference {
  sqlite::Database expected_view;  // A fresh publication, in memory.
  sqlite::Database actual_view;    // The file, opened read-only under the same lock.
  std::string actual_bytes;
  Strings permitted_strings;
  // Folded words from hidden parties, memos and holders' names, less the words of those. Private.
  std::vector<std::string> private_words;
};

// Throws a Failure that says what is wrong if the vault or the view is missing or damaged.
[[nodiscard]] Reference reference_for(const Home& home);

}  // namespace ledgerveil::publish
