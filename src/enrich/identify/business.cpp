#include "enrich/identify/business.hpp"

#include <algorithm>

#include "enrich/identify/name_words.hpp"
#include "enrich/parse/name_bounds.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::size_t kWordsAfterLeadingTrade = 3;

bool is_small(const Line& line, std::size_t at) {
  return line.has(at, role::kArticle | role::kConjunction | role::kJoiner | role::kParticle);
}

bool is_legal_form(const Line& line, std::size_t at, Range name) {
  const std::string_view word = line.folded(at);
  if (!lexicon::is_legal_form(word)) return false;
  if (word.size() > 2) return true;
  // DENVER CO is a town, and DE JONG AB may have initials.
  return at + 1 == name.end && !is_place(line, at - 1);
}

void cut_legal_form_and_remark(const Description& row, BusinessName& name) {
  const Line& line = row.line;
  Range& range = name.range;
  const Roles remarks = role::kMonth | role::kRent | role::kFee | role::kRemark |
                        (row.shape.is_in ? role::kEarnings : Roles());
  for (std::size_t at = range.begin + 1; at < range.end; ++at) {
    const bool is_remark = !row.is_on(Channel::kCard) && !is_small(line, at) &&
                           line.has(at, remarks) && sense_of(line, at) != Sense::kTrade;
    name.has_legal_form = is_legal_form(line, at, range);
    if (name.has_legal_form || is_remark) range.end = at;
  }
}

void cut_town(const Line& line, BusinessName& name) {
  Range& range = name.range;
  const std::size_t places = lexicon::place_words_at_end(line.folded(range));
  // INN is a river too.
  name.has_town =
      places > 0 && places < range.size() && sense_of(line, range.end - 1) != Sense::kTrade;
  // PIZZERIA ROMA and CITY OF SALEM have no other name.
  std::size_t own = range.begin;
  while (own < range.end - places &&
         (is_small(line, own) || sense_of(line, own) == Sense::kTrade)) {
    ++own;
  }
  if (name.has_town && own < range.end - places && line.folded(range.end - places - 1) != "OF")
    range.end -= places;
}

// Whatever follows the trade may be a branch, a street or the holder, and differs between rows.
std::size_t end_after_trade(const Line& line, Range range) {
  std::size_t own = range.begin;
  while (own < range.end && (is_small(line, own) || sense_of(line, own) == Sense::kTrade)) ++own;
  for (std::size_t end = own + 2; end <= range.end; ++end) {
    const auto trade = lexicon::find_trade(line.folded({own, end}));
    if (!trade || trade->is_weak || trade->trade.category == Category::kUncategorized) continue;
    while (end < range.end && sense_of(line, end) == Sense::kTrade) ++end;
    return end;
  }
  const std::size_t street = line.find({own + 1, range.end}, role::kStreet);
  if (street + 1 == range.end && street > range.begin + 1) return street - 1;
  return std::min(range.end, own + kWordsAfterLeadingTrade);
}

}  // namespace

BusinessName read_business_name(const Description& row, Range words) {
  const Line& line = row.line;
  BusinessName name{.range = words, .trade = lexicon::find_trade(line.folded(words))};
  if (!name.has_sure_trade() && words.begin > 0) {
    // Boilerplate may have pushed the end of the name into the memo.
    const Range longer{words.begin, run_on_name_end(line, words.begin)};
    const BusinessName whole{.range = longer, .trade = lexicon::find_trade(line.folded(longer))};
    // After a person's name a trade word may be a remark, but not with a legal form.
    const bool is_shops = row.is_on(Channel::kCard) ||
                          (longer.end > words.end && is_legal_form(line, longer.end - 1, longer));
    if (words.end == line.memo_begin() && is_shops && whole.has_sure_trade()) name = whole;
  }
  cut_legal_form_and_remark(row, name);
  if (!name.has_legal_form) cut_town(line, name);
  const std::size_t uncut_end = name.range.end;
  name.range.end = end_after_trade(line, name.range);
  while (name.range.size() > 1 && is_small(line, name.range.end - 1)) --name.range.end;
  // On a bill the words that were cut are a reference, which may hold the holder's own trade.
  if (name.range.end < uncut_end && !row.is_on(Channel::kCard)) {
    const BusinessName kept{.trade = lexicon::find_trade(line.folded(name.range))};
    if (kept.has_sure_trade()) name.trade = kept.trade;
  }
  return name;
}

}  // namespace ledgerveil::enrich
