#include "importers/grid/heading.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/notation/numbers.hpp"

namespace ledgerveil::importers::grid {
namespace {

using enum Term;

constexpr std::size_t kLongestHeadingBytes = 160;

Terms heading_terms() {
  Terms terms;
  for (auto index = static_cast<int>(kPostingDate); index < static_cast<int>(kForeignWord);
       ++index) {
    terms.add(static_cast<Term>(index));
  }
  return terms;
}

// Splits camel case too, and a Latin name from the ideographs before it: bookingDate, 日期Date.
std::vector<std::string> words_of(std::string_view cell) {
  std::string spaced;
  for (const char next : cell) {
    const char last = spaced.empty() ? ' ' : spaced.back();
    const bool ends_ideographs = spaced.size() >= 3 && text::is_letter(next) &&
                                 std::string_view(spaced).substr(spaced.size() - 3) >= "\u3040";
    if (ends_ideographs || (text::is_lower(last) && text::is_upper(next))) spaced += ' ';
    spaced += next;
  }
  return text::folded_words(spaced);
}

bool drop_number(std::vector<std::string>& words) {
  if (words.empty() || !text::is_digit(words.back().back())) return false;
  words.back().erase(words.back().find_last_not_of("0123456789") + 1);
  if (words.back().empty()) words.pop_back();
  return true;
}

// Takes "in EUR" or "(kr)" out of the words.
std::optional<Currency> drop_currency(std::string_view cell, std::vector<std::string>& words) {
  std::optional<Currency> currency = currency_within(cell);
  bool has_unit = text::contains(cell, "$");
  std::erase_if(words, [&](const std::string& word) {
    const std::optional<Currency> named = currency_of_unit(word);
    if (named) currency = named;
    const bool is_unit = named || is_listed_unit(word);
    has_unit |= is_unit;
    return is_unit;
  });
  const bool dangles = words.size() > 1 && terms_of(words.back()).has(kBeforeCurrency);
  if (!(currency || has_unit) || !dangles) return currency;
  // "Paid in GBP" and "Amount in (GBP)" need their last word, and "Amount in GBP" does not.
  const bool is_amount = terms_of_words(std::span(words).first(words.size() - 1)).has(kAmount) &&
                         !text::contains(text::fold(cell), words.back() + " (");
  if (is_amount || terms_of_words(words).empty()) words.pop_back();
  return currency;
}

// How many words the first name has, in a heading that gives two for one thing: "Datum / Date".
std::optional<std::size_t> first_of_two_languages(std::span<const std::string> words) {
  for (std::size_t half = 1; half < words.size(); ++half) {
    const Terms first = terms_of_words(words.first(half));
    Terms second = terms_of_words(words.subspan(half));
    if (first.has(kEnglish) == second.has(kEnglish)) continue;
    second.keep(heading_terms());
    if (first.has_any(second) || (first.has_any(kDateTerms) && second.has_any(kDateTerms)))
      return half;
  }
  return std::nullopt;
}

// For a heading that no list has whole, such as "Total debit amount".
Terms terms_of_parts(const std::vector<std::string>& words) {
  Terms wanted = kDateTerms;
  wanted.add(kMovementTerms);
  wanted.add(
      {kBalance, kAvailableBalance, kFee, kCurrency, kDescription, kMemo, kCategory, kPayee});
  Terms found;
  for (const Phrase& phrase : phrases_in(words, wanted)) found.add(phrase.terms);
  Terms marks;
  for (const Phrase& phrase : phrases_in(words, {kForeignWord, kQualifier}))
    marks.add(phrase.terms);

  if (found.has_any(kDateTerms) && !found.has_any({kBalance, kAmount, kCurrency})) {
    found.keep(kDateTerms);
    return found;
  }
  if (found.empty()) return {};
  if (marks.has(kForeignWord)) return {kForeign};
  if (found.has(kDebit) && found.has(kCredit)) return {kDirection, kGrossAmount};
  if (marks.has(kQualifier) || found.has(kFee)) return {kIgnored};
  if (found.has_any({kBalance, kAvailableBalance})) return {kAvailableBalance};
  if (found.has(kDebit)) return {kDebit};
  if (found.has(kCredit)) return {kCredit};
  if (found.has(kCategory)) return {kCategory};
  Terms terms;
  if (found.has_any(kMovementTerms)) terms.add(kGrossAmount);
  if (found.has(kCurrency)) terms.add(kCurrency);
  if (found.has_any({kDescription, kMemo, kPayee})) terms.add(kReference);
  return terms;
}

}  // namespace

Heading read_heading(std::string_view cell) {
  Heading heading;
  if (cell.size() > kLongestHeadingBytes) return heading;
  std::vector<std::string> words = words_of(cell);
  heading.key = key_of(words);
  const auto look_up = [&] {
    static const Terms wanted = heading_terms();
    heading.phrase = key_of(words);
    heading.terms = terms_of_words(words);
    heading.is_english = heading.terms.has(kEnglish);
    heading.terms.keep(wanted);
    return !heading.terms.empty();
  };
  const std::vector<std::string> whole = words;
  heading.names_unsupported_unit = std::ranges::any_of(words, is_unsupported_unit);
  heading.currency = drop_currency(cell, words);
  if (look_up()) return heading;
  const std::vector<std::string> bare = std::exchange(words, whole);
  if (look_up()) return heading;
  words = bare;
  heading.is_numbered = drop_number(words);
  if (look_up()) return heading;
  if (const std::optional<std::size_t> half = first_of_two_languages(words)) {
    words.resize(*half);
    if (look_up()) return heading;
  }

  heading.is_english = true;  // No sign of another language.
  heading.is_loose = !words.empty();
  heading.terms = words.empty() && heading.currency ? Terms{kGrossAmount} : terms_of_parts(words);
  return heading;
}

}  // namespace ledgerveil::importers::grid
