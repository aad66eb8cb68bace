#include "enrich/lexicon/trade_finding.hpp"

#include <vector>

#include "core/text.hpp"
#include "enrich/lexicon/phrase_index.hpp"
#include "enrich/lexicon/words.hpp"

namespace ledgerveil::lexicon {
namespace {

constexpr std::size_t kLettersToTrustCutTrade = 5;
constexpr std::size_t kLettersToShowBusiness = 6;
constexpr std::size_t kLettersInRoot = 5;
constexpr std::size_t kLettersInGluedWord = 3;
constexpr std::size_t kLettersToStandAlone = 7;

constexpr Term kUnknownLine;

struct TradeTable {
  TradeTable() {
    read_tables("trades", [this](const Group& group, std::string_view entry) {
      const Term term{group.trade,          pop_ambiguity(entry),
                      group.is_vague,       entry.starts_with('*'),
                      entry.ends_with('*'), group.is_no_trade()};
      phrases.add(entry, terms.size());
      if (term.may_end_compound || term.may_start_compound) stems.add(entry, terms.size());
      terms.push_back(term);
    });
    phrases.finish();
    stems.finish();
  }

  std::vector<Term> terms;
  PhraseIndex phrases;
  PhraseIndex stems;
};

Finding found(const Term& term, std::size_t word_count, bool is_doubtful) {
  const bool is_weak =
      term.ambiguity == Ambiguity::kAlways ||
      (term.ambiguity == Ambiguity::kByWordLists && (term.is_vague || is_doubtful));
  return {&term, word_count, is_weak, term.trade.is_sensitive};
}

// The longest phrase that `words` start with, in the singular or with an S.
Finding whole_phrase(const TradeTable& table, Words words, const Spelling& text) {
  const Phrase* best = nullptr;
  std::size_t best_length = 0;
  table.phrases.for_each_candidate(text, [&](const Phrase& phrase) {
    std::size_t length = phrase.letters.size();
    if (best != nullptr && length <= best->letters.size()) return;
    if (phrase.shared_length(text) != length) return;
    if (!text.can_end_at(length)) {
      if (text.rest_of_word(length) != "S") return;
      ++length;
    }
    best = &phrase;
    best_length = length;
  });
  if (best == nullptr) return {};
  const std::size_t count = text.words_in(best_length);
  return found(table.terms[best->value], count, count == 1 && is_on(kNames, words.front()));
}

// The phrase that the end of `words` is the stump of. Where several fit, they must agree, or the
// stump must be most of the shortest: KITCH is a kitchen, though kitchenware is sold too.
Finding cut_phrase(const TradeTable& table, Words words, const Spelling& text, bool is_long_name) {
  const std::size_t length = text.letters().size();
  if (length < (is_long_name ? PhraseIndex::kOpeningLength : kLettersToTrustCutTrade)) return {};
  if (words.size() > 1 && !is_long_name) return {};
  const Phrase* shortest = nullptr;
  bool is_contested = false;
  bool is_sensitive = false;
  table.phrases.for_each_opening_with(text.letters(), [&](const Phrase& phrase) {
    if (phrase.letters.size() <= length || phrase.shared_length(text) != length) return;
    if (words.size() == 1 ? !phrase.is_one_word() : phrase.has_break_at(length)) return;
    const Trade& trade = table.terms[phrase.value].trade;
    is_sensitive = is_sensitive || trade.is_sensitive;
    if (shortest != nullptr && trade.category != table.terms[shortest->value].trade.category) {
      is_contested = true;
    }
    if (shortest == nullptr || phrase.letters.size() < shortest->letters.size()) shortest = &phrase;
  });
  if (shortest == nullptr) return {};
  if (is_contested && !is_sensitive && length * 3 < shortest->letters.size() * 2) return {};
  if (words.size() == 1 && lists_of(words.front()) != 0) return {};
  Finding finding =
      found(table.terms[shortest->value], words.size(), length < kLettersToShowBusiness);
  finding.is_sensitive = is_sensitive;
  // So few letters may as well be the start of a town, and must not outrank a whole word.
  finding.is_inferred =
      length < kLettersToShowBusiness || words.back().size() < kLettersInGluedWord;
  return finding;
}

// The stem that ends last in a compound, since that is the thing itself: a HOTELBEDARF sells goods.
Finding stem_inside(const TradeTable& table, std::string_view word) {
  if (word.size() <= kLettersToTrustCutTrade) return {};
  Finding best;
  std::size_t best_end = 0;
  bool is_root = false;
  bool is_sensitive = false;
  for (std::size_t start = 0; start + PhraseIndex::kOpeningLength <= word.size(); ++start) {
    table.stems.for_each_opening_with(word.substr(start), [&](const Phrase& stem) {
      const std::size_t end = start + stem.letters.size();
      if (end <= best_end || !word.substr(start).starts_with(stem.letters)) return;
      const Term& term = table.terms[stem.value];
      const bool is_last =
          end == word.size() || word.substr(end) == "S" || text::is_digit(word[end]);
      if ((start > 0 && !term.may_end_compound) || (!is_last && !term.may_start_compound)) return;
      best = found(term, 1, false);
      best_end = end;
      is_root = start == 0 && end >= kLettersInRoot;
      is_sensitive = is_sensitive || term.trade.is_sensitive;
    });
  }
  if (best.term == nullptr) return {};
  best.is_sensitive = is_sensitive;
  // An everyday word is about its root (JEWELLERY), and holds other stems by chance (TRANSITION).
  const WordLists ordinary = kNames | kTowns | (is_sensitive || is_root ? 0 : kCommonWords);
  return is_on(ordinary, word) ? Finding{} : best;
}

// The term that is spelt `letters`, or that with an S.
const Term* term_spelt(const TradeTable& table, std::string_view letters) {
  const Term* term = nullptr;
  table.phrases.for_each_opening_with(letters, [&](const Phrase& phrase) {
    if (!letters.starts_with(phrase.letters)) return;
    const std::string_view rest = letters.substr(phrase.letters.size());
    if (rest.empty() || (term == nullptr && rest == "S")) term = &table.terms[phrase.value];
  });
  return term;
}

// Two words run together, as in a web address: ROPESDIRECT, JONESDDS. Surnames are made this way
// too, so the result is weak.
Finding glued_pair(const TradeTable& table, std::string_view word) {
  if (word.size() < 2 * kLettersInGluedWord || word.size() > Spelling::kCapacity) return {};
  if (lists_of(word) != 0) return {};
  Finding best;
  const auto consider = [&](std::string_view part, std::string_view other) {
    const Term* term = term_spelt(table, part);
    if (term == nullptr || term->ambiguity == Ambiguity::kAlways) return;
    if (term->trade.category == Category::kUncategorized && !term->is_no_trade) return;
    const bool is_sensitive = term->trade.is_sensitive;
    if (!is_sensitive && (term->is_vague || part.size() < kLettersInRoot)) return;
    const bool is_sure = part.size() >= kLettersToStandAlone || lists_of(other) != 0;
    // After letters that may be any surname, a sensitive word hides the name but gives no category.
    const bool may_follow_name = other.data() == word.data() && other.size() >= kLettersInRoot;
    if (!is_sure && !(is_sensitive && may_follow_name)) return;
    if (best.term == nullptr || best.term == &kUnknownLine)
      best.term = is_sure ? term : &kUnknownLine;
    best.is_sensitive = best.is_sensitive || is_sensitive;
  };
  // Longest first, and the second word before the first.
  for (std::size_t split = 2; split + kLettersInGluedWord <= word.size(); ++split) {
    consider(word.substr(split), word.substr(0, split));
  }
  for (std::size_t split = word.size() - 2; split >= kLettersInGluedWord; --split) {
    consider(word.substr(0, split), word.substr(split));
  }
  best.is_weak = true;
  best.is_inferred = true;
  return best;
}

// A long stump may stand anywhere in a name: ACME COMPRES BRANCH.
Finding abbreviation(const TradeTable& table, Words word) {
  if (word.front().size() < kLettersToShowBusiness) return {};
  Finding finding = cut_phrase(table, word, Spelling(word), false);
  finding.is_weak = true;
  finding.is_inferred = true;
  return finding;
}

// XXXXXXXXXXXX3094 and XXX XX 3094 hide a number, and sell nothing.
bool opens_with_mask(Words words) {
  const auto is_masked = [](std::string_view word) {
    return word.find_first_not_of("X0123456789") == std::string_view::npos;
  };
  return words.front().starts_with("XX") && is_masked(words.front()) &&
         (words.front() != "XXX" || (words.size() > 1 && is_masked(words[1])));
}

}  // namespace

Finding finding_at_start(Words words, bool is_long_name) {
  static const TradeTable table;
  if (words.front() == "AND" || words.front() == "UND" || words.front() == "THE") return {};
  if (opens_with_mask(words)) return {};
  const Spelling text(words);
  const Finding whole = whole_phrase(table, words, text);
  if (whole.term != nullptr && whole.word_count == words.size()) return whole;
  if (text.letters().size() < Spelling::kCapacity) {
    const Finding cut = cut_phrase(table, words, text, is_long_name);
    // What is left of a harmless phrase must not clear a sensitive word.
    if (cut.term != nullptr && (cut.is_sensitive || !whole.is_sensitive)) return cut;
  }
  if (whole.term != nullptr) return whole;
  if (is_legal_form(words.front())) return found(kUnknownLine, 1, words.front().size() <= 2);
  const Finding stem = stem_inside(table, words.front());
  if (stem.term != nullptr && stem.is_sensitive) return stem;
  const Finding pair = glued_pair(table, words.front());
  if (stem.term == nullptr && pair.term == nullptr) return abbreviation(table, words.first(1));
  if (stem.term == nullptr || (pair.is_sensitive && pair.term != &kUnknownLine)) return pair;
  return {stem.term, 1, stem.is_weak, pair.is_sensitive};
}

}  // namespace ledgerveil::lexicon
