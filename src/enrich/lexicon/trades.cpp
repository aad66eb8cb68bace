// Picks the most telling of the trade words in a name.
#include <algorithm>
#include <cstdint>

#include "core/text.hpp"
#include "enrich/lexicon/lexicon.hpp"
#include "enrich/lexicon/trade_finding.hpp"

namespace ledgerveil::lexicon {
namespace {

// Banks cut names at 18 to 25 characters, so in text this long even a short stump is likely one.
constexpr std::size_t kCharactersInCutName = 18;

enum class Rank : std::uint8_t {
  kNothing,
  kMaybeBusiness,  // GROUP
  kBusiness,       // LTD
  kVague,          // STORE
  kInferred,       // KITCH
  kDoubtful,       // LODGE
  kPlain,          // PIZZERIA
  kHead,           // SCHOOL OF
};

bool is_preposition(std::string_view word) { return word == "OF" || word == "FOR"; }

// `words` starts with those of the finding.
Rank rank_of(const Finding& finding, Words words) {
  const Term* term = finding.term;
  if (term == nullptr || term->is_no_trade) return Rank::kNothing;
  if (term->trade.category == Category::kUncategorized)
    return finding.is_weak ? Rank::kMaybeBusiness : Rank::kBusiness;
  if (term->is_vague) return Rank::kVague;
  if (finding.is_inferred) return Rank::kInferred;
  if (term->ambiguity == Ambiguity::kAlways) return Rank::kDoubtful;
  const std::size_t next = finding.word_count;
  // What follows a SOCIETY is its field, with or without an OF.
  const bool is_head = term->trade.subcategory == "membership" || is_preposition(words[next - 1]) ||
                       (next < words.size() && is_preposition(words[next]));
  return is_head ? Rank::kHead : Rank::kPlain;
}

// A word that hides a name unless it has a plain trade too: GRACE COMMUNITY, but not GRACE BAKERY.
bool is_hint(const Finding& finding) {
  const Term* term = finding.term;
  return term != nullptr && term->is_vague && term->trade.is_sensitive &&
         term->trade.category == Category::kUncategorized;
}

// Whether a later word only says where the business is (PIZZERIA UNIVERSITY, INN AIRPORT), or that
// its medical wares are goods (DENTAL SUPPLY), which merchant codes still count as health.
bool only_qualifies(const Trade& later, const Trade& earlier) {
  if (earlier.subcategory == "medical") return later.subcategory == "industrial";
  return is_landmark(later) &&
         text::is_one_of(earlier.subcategory, {"lodging", "car_rental", "restaurant", "fast_food",
                                               "cafe", "catering", "parking", "taxi", "books"});
}

bool is_long(Words words) {
  std::size_t characters = 0;
  for (const std::string_view word : words) characters += word.size() + 1;
  return characters > kCharactersInCutName;
}

}  // namespace

bool is_landmark(const Trade& trade) {
  return text::is_one_of(trade.subcategory,
                         {"school", "courses", "flights", "events", "recreation"});
}

std::optional<TradeMatch> find_trade(Words words) {
  bool is_sensitive = false;
  // A town and its state are no part of the name: BETHESDA MD is no doctor.
  if (const std::size_t places = place_words_at_end(words); places > 1 && places < words.size()) {
    is_sensitive = finding_at_start(words.last(places), false).is_sensitive;
    if (!is_sensitive) words = words.first(words.size() - places);
  }
  const bool is_long_name = is_long(words);

  std::optional<TradeMatch> best;
  bool has_hint = false;
  Rank best_rank = Rank::kMaybeBusiness;
  for (std::size_t start = 0; start < words.size();) {
    const Finding finding = finding_at_start(words.subspan(start), is_long_name);
    has_hint = has_hint || (finding.is_sensitive && is_hint(finding));
    is_sensitive = is_sensitive || (finding.is_sensitive && !is_hint(finding));
    // Of equals the later wins, as the head of an English name comes last: HOTEL SUPPLIES.
    const Rank rank = rank_of(finding, words.subspan(start));
    const bool is_aside = rank == Rank::kPlain && best_rank == Rank::kPlain && !best->is_weak &&
                          only_qualifies(finding.term->trade, best->trade);
    if (rank >= best_rank && !is_aside) {
      best = {finding.term->trade, start, finding.word_count, finding.is_weak};
      best_rank = rank;
    }
    start += finding.word_count;
  }
  if (best) best->trade.is_sensitive = is_sensitive || (has_hint && best_rank < Rank::kPlain);
  return best;
}

}  // namespace ledgerveil::lexicon
