// A typed sentence, or a name, as words that can be compared however they were spelt.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledgerveil::chat {

// What stands before a word.
enum class Lead : std::uint8_t {
  kSpace,
  kMark,  // One that a name can hold: "Quill, Ada", "Fern & Finch", "St. Odile".
  kBreak,
  kSentenceStart,
};

struct TypedWord {
  std::string_view text;  // Without the 's of a possessive.
  std::string folded;     // Without apostrophes: O'Neil is ONEIL.
  Lead lead = Lead::kSpace;
  bool is_capitalised = false;  // Never in a sentence that is all capitals, where it says nothing.
  bool is_possessive = false;
  bool is_syllable = false;  // A character of a script that puts no spaces between words.
};

[[nodiscard]] std::vector<TypedWord> typed_words(std::string_view sentence);

// The same for MÜLLER, MUELLER and MULLER, and for the plural or genitive in S.
[[nodiscard]] std::string word_key(std::string_view folded);

}  // namespace ledgerveil::chat
