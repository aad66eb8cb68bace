#include "enrich/identify/named_party.hpp"

#include <algorithm>
#include <utility>

#include "enrich/identify/brand_match.hpp"
#include "enrich/identify/business.hpp"
#include "enrich/identify/category_clue.hpp"
#include "enrich/identify/name_words.hpp"
#include "enrich/identify/ordinary_business.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::size_t kShortestTellingWord = 4;
constexpr std::string_view kIsSensitive = "is a sensitive business";

std::vector<std::string> telling_words(const Line& line, Range range) {
  std::vector<std::string> words;
  for (std::size_t at = range.begin; at < range.end; ++at) {
    if (line.folded(at).size() >= kShortestTellingWord && is_surely_name_like(sense_of(line, at)) &&
        !is_place(line, at)) {
      words.push_back(plain_spelling(line.folded(at)));
    }
  }
  return words;
}

Identity brand_identity(const Description& row, const lexicon::Brand& brand) {
  const std::string name(brand.name);
  Identity identity{.party = {"brand:" + name, name, Nature::kBrand, "is a known brand"},
                    .clue = category_clue(row, brand, std::nullopt)};
  if (brand.trade.is_sensitive || has_sensitive_code(row)) {
    identity.party = {"sensitive " + identity.party.key, name, Nature::kSensitive, kIsSensitive};
  }
  return identity;
}

// MS J DOE is no chain of shops.
bool is_title(const Description& row, Range name, const lexicon::Brand& brand) {
  return brand.word_count == 1 && row.line.has(name.begin, role::kTitle) &&
         !row.is_on(Channel::kCard) && holds_full_name(row.line, {name.begin + 1, name.end}, true);
}

bool has_line_of_trade(const BusinessName& business) {
  return business.trade && business.trade->trade.category != Category::kUncategorized;
}

// TEMPLE is the surname of JANE TEMPLE, but not of SRI KARPAGA TEMPLE.
bool may_be_surname(const Line& line, const BusinessName& business, const PersonName& name) {
  const lexicon::TradeMatch& trade = *business.trade;
  return trade.is_weak && (trade.trade.subcategory != "religious" || trade.first_word < 2 ||
                           starts_with_listed_person(line, name.range));
}

// Whether the row is with a private person, rather than with a business that has a person's name.
bool is_with_person(const Description& row, const BusinessName& business, const PersonName& name) {
  const Line& line = row.line;
  if (name.words.empty()) return false;
  if (line.is(name.range.begin, Form::kEmail)) return !row.is_on(Channel::kCard);
  if (business.has_legal_form || line.has(name.range.begin, role::kArticle)) return false;
  const bool is_sent = row.is_on(Channel::kPeer) || row.is_on(Channel::kTransfer);
  const bool is_full_name = holds_full_name(line, name.range, true);
  if (has_line_of_trade(business) && !(is_full_name && may_be_surname(line, business, name))) {
    // JANE DOE PIZZA by bank transfer is Jane, paid back for a pizza.
    return is_full_name && is_sent &&
           (row.is_on(Channel::kPeer) || starts_with_listed_person(line, name.range));
  }
  if (row.is_on(Channel::kPeer)) return true;
  if (row.is_on(Channel::kCard) || row.is_on(Channel::kDirectDebit)) return false;
  // A card terminal adds its town and state.
  if (row.is_on(Channel::kUnknown) &&
      lexicon::place_words_at_end(line.folded({name.range.end, row.name.end})) > 1) {
    return false;
  }
  // An ACH entry's originator is a company.
  if (!row.receiver.empty() && name.range.begin != row.receiver.begin) return false;
  return is_full_name || (is_sent && name.range.size() == 1 &&
                          lexicon::is_given_name(line.folded(name.range.begin)));
}

// JANE DOE PLUMBING names her trade, where JANE DOE PIZZA only makes a remark.
bool is_sole_trader(const Description& row, const BusinessName& business) {
  if (!has_line_of_trade(business) || business.trade->is_weak || row.shape.is_in) return false;
  return is_sole_traders_line(business.trade->trade.category);
}

std::string business_key(const Line& line, Range range) {
  if (range.size() > 1 && line.folded(range.begin) == "THE") ++range.begin;
  std::string key(kBusinessKeyPrefix);
  for (std::size_t at = range.begin; at < range.end; ++at) {
    if (!line.has(at, role::kConjunction)) key += plain_spelling(line.folded(at));
  }
  return key;
}

// SUMUP *EXAMPLE LAN fills a column with half a name.
bool is_squeezed(const Description& row, Range name) {
  constexpr std::ptrdiff_t kNarrowestColumn = 18;
  if (!row.has_processor || name.begin == 0 || name.size() < 2 ||
      name.end > row.line.memo_begin()) {
    return false;
  }
  return row.line[name.end - 1].written.end() - row.line[name.begin - 1].written.begin() >=
         kNarrowestColumn;
}

Identity business_identity(const Description& row, const BusinessName& name, const Clue& clue) {
  const Line& line = row.line;
  Identity identity{.party = {business_key(line, name.range), line.readable(name.range)},
                    .clue = clue};
  identity.telling_words = telling_words(line, name.range);
  identity.is_squeezed = is_squeezed(row, name.range);
  Party& party = identity.party;
  if (seems_sensitive(row)) {
    party.nature = Nature::kSensitive;
    party.reason = kIsSensitive;
    return identity;
  }
  party.reason = objection_to(row, name, identity.clue.category);
  // A brand's namesake has the brand's category, and is judged by its own trade as well.
  const bool is_namesake = clue.source == CategorySource::kBrand && name.trade;
  const Category own_line = is_namesake ? name.trade->trade.category : clue.category;
  if (party.reason.empty() && is_namesake) party.reason = objection_to(row, name, own_line);
  if (!party.reason.empty()) return identity;
  identity.is_merely_unproven = !shows_a_business(row, name, own_line);
  if (identity.is_merely_unproven) {
    party.reason = "shows no sign of being an ordinary business";
    return identity;
  }
  party.nature = Nature::kBusiness;
  party.reason = "waits for your approval";
  // Nothing tells the rest of a name from an unrelated memo, so it is left off where it can be.
  if (const Range own{name.range.begin, line.showable_end()};
      own.size() > 1 && own.end < name.range.end) {
    party.name = line.readable(own);
  }
  return identity;
}

// A name that may yet be a person's: someone may take cards one day and Zelle the next.
bool may_be_person(const Description& row, const BusinessName& business, const PersonName& name,
                   bool is_shop) {
  if (name.words.empty() || business.has_legal_form) return false;
  return name.range.end < business.range.end ? row.channel <= Channel::kDeposit : !is_shop;
}

}  // namespace

Identity person_identity(const Description& row, PersonName name) {
  const std::string_view reason =
      row.is_on(Channel::kPeer) ? "is on a person-to-person service" : "looks like a person's name";
  Identity identity{
      .party = {"person:" + name.key(), row.line.readable(name.range), Nature::kPerson, reason},
      .clue = person_clue(row, name.range)};
  identity.clue.money_in = MoneyIn::kEarned;
  identity.telling_words = telling_words(row.line, name.range);
  identity.owns_counterparty_account = name.range.begin == 0 && !row.is_on(Channel::kWallet);
  identity.person = std::move(name);
  return identity;
}

Identity judge_name(const Description& row, Range name) {
  if (const auto match = match_brand(row, name); match && !is_title(row, name, match->brand)) {
    if (!match->may_be_namesake) return brand_identity(row, match->brand);
    // It is more often the brand than not, so it keeps the brand's category.
    return business_identity(row, read_business_name(row, name),
                             category_clue(row, match->brand, std::nullopt));
  }
  const BusinessName business = read_business_name(row, name);
  PersonName person = read_person_name(row, name);
  if (is_with_person(row, business, person)) {
    Identity identity = person_identity(row, std::move(person));
    if (is_sole_trader(row, business) && identity.clue.category == Category::kPeople) {
      identity.clue = {business.trade->trade.category, {}, CategorySource::kTradeWord};
    }
    return identity;
  }
  Identity identity =
      business_identity(row, business, category_clue(row, std::nullopt, business.trade));
  if (may_be_person(row, business, person, identity.party.nature == Nature::kBusiness)) {
    const bool is_sent = row.is_on(Channel::kTransfer) || row.is_on(Channel::kPeer);
    if (is_sent && identity.party.nature == Nature::kUnverified && !business.has_sure_trade()) {
      identity.clue.money_in = MoneyIn::kEarned;
    }
    identity.is_more_than_a_name = person.range.end < business.range.end;
    identity.person = std::move(person);
  }
  return identity;
}

}  // namespace ledgerveil::enrich
