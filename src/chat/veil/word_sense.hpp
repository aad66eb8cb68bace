// How much one typed word says about who is meant.
#pragma once

#include <cstdint>
#include <string_view>

namespace ledgerveil::chat {

// From the least telling to the most.
enum class WordSense : std::uint8_t {
  kPlain,     // What any question about money is made of.
  kCalendar,  // A month or a day.
  kTrade,     // A line of business or a legal form.
  kEveryday,
  kPlace,
  kDistinctive,  // A listed name that is nothing else, or a word on no list.
};

[[nodiscard]] WordSense word_sense(std::string_view folded);

// Whether the word is under this heading of words.txt.
[[nodiscard]] bool is_listed_as(std::string_view heading, std::string_view folded);

}  // namespace ledgerveil::chat
