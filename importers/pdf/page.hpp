// The geometry of a document: poppler's words put into lines, and each line into cells. A PDF has
// no table, only words at places. Lengths are in points, from the page's top left corner.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "core/text_arena.hpp"

namespace ledgerveil::importers::pdf {

struct Span {
  double left = 0;
  double right = 0;

  // Negative for the gap between two that do not meet.
  [[nodiscard]] double overlap(Span other) const {
    return std::min(right, other.right) - std::max(left, other.left);
  }
  [[nodiscard]] Span joined(Span other) const {
    return {std::min(left, other.left), std::max(right, other.right)};
  }
};

struct Word {
  Span span;
  std::string_view text;    // Neighbours in a line lie one space apart in one string.
  bool starts_cell = true;  // More than a space lies before it.
};

struct WordLine {
  int page = 0;
  double middle = 0;
  double height = 0;
  std::vector<Word> words;  // Never empty.
};

struct Pages {
  int count = 0;
  std::vector<WordLine> lines;  // From the top of the first page.
};

// Takes any bytes, and passes over whatever is not a word with a box.
[[nodiscard]] Pages lay_out(std::string_view tsv, TextArena& arena);

// The text from the start of `first` to the end of `last`, which lie in one line.
[[nodiscard]] inline std::string_view text_across(std::string_view first, std::string_view last) {
  return {first.data(), static_cast<std::size_t>(last.data() + last.size() - first.data())};
}

}  // namespace ledgerveil::importers::pdf
