#include "enrich/parse/cut_words.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>

#include "core/text.hpp"
#include "enrich/parse/description.hpp"

namespace ledgerveil::enrich {
namespace {

struct CutWord {
  Shape* shape = nullptr;
  std::string_view start;
  std::string_view rest;
  std::string folded;
};

// How a word that may have been cut appears in the whole ledger.
struct Sightings {
  std::size_t first_cut = 0;
  bool is_a_word = false;  // It was seen whole, or cut in another place.
};

using SightingsByWord = std::unordered_map<std::string, Sightings>;

bool is_letter_byte(char c) { return text::is_letter(c) || !text::is_ascii(c); }

std::string_view leading_letters(std::string_view field) {
  return {field.begin(), std::find_if_not(field.begin(), field.end(), is_letter_byte)};
}

std::string_view trailing_letters(std::string_view field) {
  return {std::find_if_not(field.rbegin(), field.rend(), is_letter_byte).base(), field.end()};
}

bool may_be_cut_in_a_word(const Shape& shape) {
  if (shape.account_type == AccountType::kCard || shape.memo.starts_with(shape.name)) return false;
  if (leading_letters(shape.memo).empty() || trailing_letters(shape.name).empty()) return false;
  // Masking a number changes the field's length.
  if (text::character_count(shape.name) != kNameFieldChars && !text::contains(shape.name, "****")) {
    return false;
  }
  // A shop's name is shown from NAME alone, and would lose a word.
  return !Description(shape).is_on(Channel::kCard);
}

void note_whole_words(std::string_view field, SightingsByWord& sightings) {
  while (!field.empty()) {
    const std::string_view word = leading_letters(field);
    if (const auto found = sightings.find(text::fold(word)); found != sightings.end()) {
      found->second.is_a_word = true;
    }
    field.remove_prefix(std::min(word.size() + 1, field.size()));
  }
}

bool is_listed_word(const std::string& folded) {
  return lexicon::is_given_name(folded) || lexicon::is_surname(folded) ||
         lexicon::is_common_word(folded) ||
         wording_at_start(std::array{std::string_view(folded)}).phrase != nullptr;
}

bool reads_as_one_word(const CutWord& cut) {
  if (is_listed_word(text::fold(cut.start)) && is_listed_word(text::fold(cut.rest))) return false;
  return is_listed_word(cut.folded);
}

// U.S. Bank cuts NAME, and gives the party again as the memo, often without the words before it:
// BILL PAY TO JANE DO, then Download from usbank.com. JANE DOE.
void splice_overlap(Shape& shape, TextArena& arena) {
  constexpr std::size_t kShortestOverlap = 6;
  constexpr std::string_view kNotice = "Download from usbank.com. ";
  const std::string_view name = shape.name;
  const std::string_view memo = shape.memo;
  const bool is_full = name.size() + 1 >= kNameFieldChars;
  const bool has_notice = memo.starts_with(kNotice);
  if (name.size() > kNameFieldChars || !(is_full || has_notice) || memo.starts_with(name)) return;
  const std::string_view rest = memo.substr(has_notice ? kNotice.size() : 0);
  for (std::size_t at = 0; at + kShortestOverlap <= name.size(); ++at) {
    if ((at > 0 && name[at - 1] != ' ') || !rest.starts_with(name.substr(at))) continue;
    shape.memo = arena.copy(std::string(name.substr(0, at)) + std::string(rest));
    return;
  }
}

}  // namespace

void mend_cut_words(Shapes& shapes) {
  std::vector<CutWord> cuts;
  SightingsByWord sightings;
  for (Shape& shape : shapes.all) {
    splice_overlap(shape, shapes.text);
    if (!may_be_cut_in_a_word(shape)) continue;
    CutWord& cut = cuts.emplace_back(
        CutWord{&shape, trailing_letters(shape.name), leading_letters(shape.memo)});
    cut.folded = text::fold(cut.start) + text::fold(cut.rest);
    Sightings& seen = sightings.try_emplace(cut.folded, Sightings{cut.start.size()}).first->second;
    seen.is_a_word = seen.is_a_word || seen.first_cut != cut.start.size();
  }
  if (cuts.empty()) return;
  for (const Shape& shape : shapes.all) {
    note_whole_words(shape.name, sightings);
    note_whole_words(shape.memo, sightings);
  }
  for (const CutWord& cut : cuts) {
    Shape& shape = *cut.shape;
    const std::string_view before = shape.name.substr(0, shape.name.size() - cut.start.size());
    if (before.empty() || !(sightings[cut.folded].is_a_word || reads_as_one_word(cut))) continue;
    shape.memo = shapes.text.copy(std::string(cut.start) + std::string(shape.memo));
    shape.name = text::trim(before);
  }
}

}  // namespace ledgerveil::enrich
