#include "vault/merge/same_text.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace ledgerveil::vault {
namespace {

// A number that one format cut short is masked to another last four, so neither can be compared.
std::vector<std::string> words_without_masked_numbers(std::string_view line) {
  constexpr std::size_t kComparedChars = 200;
  std::string kept(text::first_characters(line, kComparedChars));
  for (std::size_t at = 0; (at = kept.find("****", at)) != std::string::npos;) {
    kept.replace(at, kept.find_first_not_of("*0123456789", at) - at, " ");
  }
  return text::folded_words(kept);
}

bool could_name_a_trade(std::string_view word) {
  return std::none_of(word.begin(), word.end(), text::is_digit) &&
         !text::is_one_of(
             word, {"AG", "BV", "CO", "COM", "CORP", "GMBH", "INC", "LLC", "LTD", "PLC", "SA"});
}

}  // namespace

ComparableText::ComparableText(const Descriptor& descriptor)
    : name_words_(words_without_masked_numbers(descriptor.name)), is_edge_(1, true) {
  const std::vector<std::string> memo_words = words_without_masked_numbers(descriptor.memo);
  for (const std::vector<std::string>* words : {&std::as_const(name_words_), &memo_words}) {
    for (const std::string& word : *words) {
      letters_ += word;
      for (std::size_t at = 1; at <= word.size(); ++at) {
        is_edge_.push_back(at == word.size() ||
                           text::is_digit(word[at - 1]) != text::is_digit(word[at]));
      }
    }
  }
  if (name_words_.empty()) name_words_ = memo_words;
}

bool ComparableText::holds(std::string_view part, bool may_be_cut) const {
  for (std::size_t at = 0; (at = letters_.find(part, at)) != std::string::npos; ++at) {
    if (is_edge_[at] && (may_be_cut || is_edge_[at + part.size()])) return true;
  }
  return false;
}

bool ComparableText::is_within(const ComparableText& other) const {
  // No format cuts a name shorter than this, and CHECK 101 is not the start of CHECK 1010.
  constexpr std::size_t kShortestCutWords = 8;
  constexpr std::size_t kShortestCutNumber = 14;
  const std::string name = text::join(name_words_, "");
  if (name.empty()) return true;
  const bool may_be_cut =
      name.size() >= (text::is_digit(name.back()) ? kShortestCutNumber : kShortestCutWords);
  return other.holds(name, may_be_cut) ||
         std::all_of(name_words_.begin(), name_words_.end(), [&](const std::string& word) {
           return other.holds(word, may_be_cut && &word == &name_words_.back());
         });
}

bool ComparableText::agrees_with(const ComparableText& other) const {
  return is_within(other) || other.is_within(*this);
}

bool ComparableText::has_name_of(const ComparableText& other) const {
  const auto is_mostly_in = [](const ComparableText& part, const ComparableText& whole) {
    std::vector<std::string> words = part.name_words_;
    std::erase_if(words, [](const std::string& word) { return text::is_digit(word.front()); });
    const auto is_shared = [&](const std::string& word) { return whole.holds(word, false); };
    return !words.empty() &&
           3 * std::count_if(words.begin(), words.end(), is_shared) >= 2 * std::ssize(words);
  };
  return is_mostly_in(*this, other) || is_mostly_in(other, *this);
}

// Formats add a place, a number or a sort of payment around a name. A new word that follows a lone
// word, stands inside the name, or is all that a short name gains, may be part of another name.
bool ComparableText::is_qualified_by(const ComparableText& other) const {
  constexpr std::size_t kLongestUncutName = 20;
  if (name_words_.empty()) return true;
  const std::vector<std::string>& words = other.name_words_;
  const auto start = std::find(words.begin(), words.end(), name_words_.front());
  const auto [ours, theirs] =
      std::mismatch(name_words_.begin(), name_words_.end(), start, words.end());
  if (theirs == words.end() || !could_name_a_trade(*theirs) || holds(*theirs, true)) return false;
  if (ours != name_words_.end()) return !theirs->starts_with(*ours);
  return name_words_.size() == 1 ||
         (theirs + 1 == words.end() && text::join(name_words_, "").size() <= kLongestUncutName);
}

bool ComparableText::plainly_agrees_with(const ComparableText& other) const {
  return letters_ == other.letters_ ||
         (agrees_with(other) && !is_qualified_by(other) && !other.is_qualified_by(*this));
}

}  // namespace ledgerveil::vault
