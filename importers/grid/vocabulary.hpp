// Looks words up in the lists under words/, one to a language. Case, accents, spaces and
// punctuation make no difference: "Running Bal." and "running_bal" are one phrase.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/money.hpp"
#include "importers/grid/term.hpp"

namespace ledgerveil::importers::grid {

// What two spellings of a phrase have in common. Here and below, `words` are folded.
[[nodiscard]] std::string key_of(std::span<const std::string> words);

[[nodiscard]] Terms terms_of_words(std::span<const std::string> words);
// What the cell means as a whole.
[[nodiscard]] Terms terms_of(std::string_view cell);
// The same, passing over a date or a number: "Opening balance as of 1 March".
[[nodiscard]] Terms terms_of_label(std::string_view cell);
// False for nearly every cell that names no balance, and quick enough to ask of each row.
[[nodiscard]] bool may_label_balance(std::string_view cell);

// Those of the language that has the most of these phrases, the likeliest first. English has none.
[[nodiscard]] std::vector<Currency> currencies_of_language(std::span<const std::string_view> keys);

struct Phrase {
  std::string key;
  Terms terms;
};

// The phrases with a `wanted` meaning. A longer one hides those inside it.
[[nodiscard]] std::vector<Phrase> phrases_in(std::span<const std::string> words, Terms wanted);
[[nodiscard]] Terms terms_within(std::string_view text, Terms wanted);

}  // namespace ledgerveil::importers::grid
