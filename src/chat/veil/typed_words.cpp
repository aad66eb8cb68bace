#include "chat/veil/typed_words.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "core/text.hpp"
#include "enrich/identify/name_words.hpp"

namespace ledgerveil::chat {
namespace {

constexpr std::u32string_view kApostrophes = U"'’‘ʼ´`";

utf8proc_category_t category_of(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

bool is_apostrophe(char32_t character) {
  return kApostrophes.find(character) != std::u32string_view::npos;
}

// Letters, accents, digits, and the invisible characters that pasted text can hold.
bool is_in_word(char32_t character) {
  const utf8proc_category_t category = category_of(character);
  return !is_apostrophe(character) &&
         ((category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND) ||
          category == UTF8PROC_CATEGORY_CF);
}

// Chinese, Japanese and Korean.
bool is_syllable(char32_t character) {
  return character >= U'\u2E80' && category_of(character) == UTF8PROC_CATEGORY_LO &&
         utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)) == 2;
}

char32_t first_character(std::string_view rest) {
  return rest.empty() ? U' ' : text::pop_character(rest);
}

Lead lead_of(std::string_view gap, const std::vector<TypedWord>& before) {
  if (before.empty() || gap.find_first_of("?!\n") != std::string_view::npos) {
    return Lead::kSentenceStart;
  }
  const std::string marks = text::one_line(gap);
  if (marks.empty()) return Lead::kSpace;
  // After an initial or a title, as after the "amazon" of "amazon.com", a full stop ends nothing.
  if (gap.starts_with(". ") && before.back().folded.size() > 3) return Lead::kSentenceStart;
  const bool is_in_names =
      text::is_one_of(marks, {"-", "–", ".", ",", ".,", "&", "+", "/", "_", "'", "’"});
  return is_in_names ? Lead::kMark : Lead::kBreak;
}

// `rest` starts with a letter or a digit.
TypedWord take_word(std::string_view& rest) {
  const char* const start = rest.data();
  const char32_t first = text::pop_character(rest);
  TypedWord word = {.is_capitalised = category_of(first) == UTF8PROC_CATEGORY_LU,
                    .is_syllable = is_syllable(first)};
  const auto goes_on = [](std::string_view next) {
    return is_in_word(first_character(next)) && !is_syllable(first_character(next));
  };
  word.text = {start, rest.data()};
  while (!word.is_syllable && !rest.empty()) {
    std::string_view next = rest;
    const bool has_apostrophe = is_apostrophe(text::pop_character(next));
    if (!goes_on(has_apostrophe ? next : rest)) break;
    if (has_apostrophe && text::to_upper(next.front()) == 'S' && !goes_on(next.substr(1))) {
      word.is_possessive = true;
      rest = next.substr(1);
      break;
    }
    if (!has_apostrophe) word.folded.append(rest.data(), next.data());
    rest = next;
    word.text = {start, rest.data()};
  }
  word.folded = text::fold(std::string(text::first_characters(word.text, 1)) + word.folded);
  return word;
}

}  // namespace

std::vector<TypedWord> typed_words(std::string_view sentence) {
  const bool is_all_capitals = std::ranges::none_of(sentence, text::is_lower) &&
                               std::ranges::any_of(sentence, text::is_upper);
  std::vector<TypedWord> words;
  const char* gap = sentence.data();
  for (std::string_view rest = sentence; !rest.empty();) {
    if (!is_in_word(first_character(rest))) {
      static_cast<void>(text::pop_character(rest));
      continue;
    }
    const Lead lead = lead_of({gap, rest.data()}, words);
    TypedWord word = take_word(rest);
    if (word.folded.empty()) continue;
    word.lead = lead;
    word.is_capitalised = word.is_capitalised && !is_all_capitals;
    words.push_back(std::move(word));
    gap = rest.data();
  }
  return words;
}

std::string word_key(std::string_view folded) {
  if (folded.size() > 3 && folded.ends_with('S')) folded.remove_suffix(1);
  return enrich::plain_spelling(folded);
}

}  // namespace ledgerveil::chat
