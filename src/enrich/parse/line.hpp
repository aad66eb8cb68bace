// A descriptor's name and memo as one row of words, each with the punctuation before it and the
// built-in phrase that covers it. Everything else in enrich reads text through this.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "enrich/lexicon/lexicon.hpp"
#include "enrich/parse/phrases.hpp"

namespace ledgerveil::enrich {

// OFX allows a NAME this many characters.
inline constexpr std::size_t kNameFieldChars = 32;

// What stands before a word, from the weakest separator to the strongest.
enum class Gap : std::uint8_t {
  kSpace,
  kHyphen,
  kDot,
  kAmpersand,
  kComma,
  kSlash,
  kStar,
  kColon,
  kBreak,
  kField,  // The first word of the name or of the memo.
};

enum class Form : std::uint8_t { kLetters, kNumber, kEmail };

struct Word {
  std::string_view written;
  Gap gap = Gap::kSpace;
  Form form = Form::kLetters;      // Anything with a digit is a kNumber, and so is a date's month.
  const Phrase* phrase = nullptr;  // The one that covers it.
  Roles roles;                     // That phrase's, and the word's own.
  bool starts_phrase = false;
  mutable std::uint8_t known_sense = 0;  // Kept by `sense_of`, which is asked often; 0 until then.
};

// Words from `begin` up to but not including `end`.
struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] bool empty() const { return begin >= end; }
  [[nodiscard]] std::size_t size() const { return empty() ? 0 : end - begin; }
};

class Line {
 public:
  // The text must outlive the line.
  Line(std::string_view name, std::string_view memo);
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;

  [[nodiscard]] std::size_t size() const { return words_.size(); }
  [[nodiscard]] const Word& operator[](std::size_t at) const { return words_[at]; }
  [[nodiscard]] std::string_view folded(std::size_t at) const { return folded_[at]; }
  [[nodiscard]] lexicon::Words folded(Range range) const;
  // The folded words with nothing between them.
  [[nodiscard]] std::string glued(Range range) const;
  // The words as written, with capitals softened: "JOE'S B&B" is "Joe's B&B".
  [[nodiscard]] std::string readable(Range range) const;

  [[nodiscard]] Range all() const { return {0, size()}; }
  [[nodiscard]] std::size_t memo_begin() const { return memo_begin_; }
  // Where the words that came in the name's own field end. A memo that repeats a cut name and goes
  // on is read as that name, but what it adds is never shown.
  [[nodiscard]] std::size_t showable_end() const { return showable_end_; }
  [[nodiscard]] std::size_t field_end(std::size_t at) const {
    return at < memo_begin_ ? memo_begin_ : size();
  }
  // The name filled its field, so the memo may be the rest of the same text.
  [[nodiscard]] bool runs_on() const { return runs_on_; }

  // These three are false past the end.
  [[nodiscard]] bool has(std::size_t at, Roles roles) const {
    return at < size() && words_[at].roles.has(roles);
  }
  [[nodiscard]] bool is(std::size_t at, Form form) const {
    return at < size() && words_[at].form == form;
  }
  [[nodiscard]] bool follows(std::size_t at, Gap gap) const {
    return at < size() && words_[at].gap == gap;
  }
  // As a bank writes one of the owner's own: XXXXXX4471.
  [[nodiscard]] bool is_masked_number(std::size_t at) const {
    return is(at, Form::kNumber) && folded_[at].starts_with("XX");
  }
  // The first word in `range` with one of `roles`, or the end of the range.
  [[nodiscard]] std::size_t find(Range range, Roles roles) const;
  [[nodiscard]] bool any(Range range, Roles roles) const { return find(range, roles) < range.end; }
  // The word after the one at `at` and the rest of its phrase.
  [[nodiscard]] std::size_t after_phrase(std::size_t at) const;

  // `folded_word` must outlive the line.
  void read_as(std::size_t at, std::string_view folded_word);
  // Makes words read as a number, so that they say nothing.
  void blank(Range range);

 private:
  void add_field(std::string_view field);
  void fold_words();
  void mark_phrases();

  std::vector<Word> words_;
  std::vector<std::string_view> folded_;
  std::string folded_text_;
  std::size_t memo_begin_ = 0;
  std::size_t showable_end_ = 0;
  bool runs_on_ = false;
};

}  // namespace ledgerveil::enrich
