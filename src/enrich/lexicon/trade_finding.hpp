// Reads the trade, if any, that starts at one word of a name. trades.cpp weighs the findings.
#pragma once

#include <cstddef>

#include "enrich/lexicon/lexicon.hpp"
#include "enrich/lexicon/table.hpp"

namespace ledgerveil::lexicon {

// An entry of the trade tables.
struct Term {
  Trade trade;
  Ambiguity ambiguity = Ambiguity::kByWordLists;
  bool is_vague = false;
  bool may_end_compound = false;    // Written "*apotheke".
  bool may_start_compound = false;  // Written "pizza*".
  bool is_no_trade = false;
};

struct Finding {
  const Term* term = nullptr;  // Null if nothing was found.
  std::size_t word_count = 1;
  bool is_weak = false;
  bool is_sensitive = false;  // True too if a term that lost to this one was.
  bool is_inferred = false;   // From part of a word that no list has.
};

// `words` is the rest of the name, and not empty. In a long name the last word may be a stump.
[[nodiscard]] Finding finding_at_start(Words words, bool is_long_name);

}  // namespace ledgerveil::lexicon
