// The words that banks write around a name, from the files in ../phrases. There a line such as
// "[card code | label]" gives roles and an optional label to the comma-separated phrases below it.
// Phrases are written as folded words, and one may stand in several sections.
#pragma once

#include <string_view>
#include <vector>

#include "enrich/lexicon/lexicon.hpp"
#include "enrich/parse/roles.hpp"

namespace ledgerveil::enrich {

struct Phrase {
  std::vector<std::string_view> words;
  Roles roles;
  Roles type_roles;  // From sections marked "type": they count in the bank's type column only.
  std::string_view label;                        // A built-in name for a party.
  Category category = Category::kUncategorized;  // From a label that is a category's name.
};

struct Wording {
  const Phrase* phrase = nullptr;  // The longest, if there is one.
  // From sections marked "word": they hold for the first word whatever phrase covers it.
  Roles word_roles;
};

[[nodiscard]] Wording wording_at_start(lexicon::Words words);

}  // namespace ledgerveil::enrich
