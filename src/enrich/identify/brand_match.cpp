#include "enrich/identify/brand_match.hpp"

#include <string>

#include "core/text.hpp"
#include "enrich/identify/name_words.hpp"
#include "enrich/lexicon/words.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::size_t kAcronymLetters = 3;

// Anyone can be paid this way, under any name.
bool is_open_to_anyone(const Description& row) {
  return row.is_on(Channel::kTransfer) || row.is_on(Channel::kDeposit) ||
         row.is_on(Channel::kWallet) || row.has_processor;
}

// PRAXIS FUR PSYCHOTHERAPIE is no chain of shops, but a cafe in a hospital still sells coffee.
bool is_contradicted(const Description& row, const lexicon::Brand& brand, Range rest) {
  const auto match = lexicon::find_trade(row.line.folded(rest));
  if (!match || match->trade.category == Category::kUncategorized ||
      match->trade.category == brand.trade.category) {
    // A pharmacy's ONLINE DOCTOR is a doctor.
    return match && match->trade.is_sensitive && !brand.trade.is_sensitive &&
           (brand.is_ambiguous || match->trade.subcategory == "medical");
  }
  if (brand.is_ambiguous) return !match->is_weak || match->trade.category != Category::kShopping;
  if (brand.word_count > 1 || brand.trade.is_sensitive) return false;
  return match->trade.is_sensitive &&
         (!row.is_on(Channel::kCard) || brand.trade.category != Category::kDining);
}

// A hotel is named after a place and then what stands there: HILTON ST LOUIS BALLPARK.
bool is_hotels_address(const Description& row, const lexicon::Brand& brand, Range rest) {
  if (brand.trade.subcategory != "lodging" || !row.is_on(Channel::kCard) || row.has_processor) {
    return false;
  }
  const auto match = lexicon::find_trade(row.line.folded(rest));
  return match && match->first_word > 0 && !match->trade.is_sensitive &&
         (lexicon::is_landmark(match->trade) || match->is_weak);
}

// PRAXIS is a chain of hardware shops and any German doctor. Only a branch's number tells them
// apart.
bool is_sensitive_word(const Line& line, const lexicon::Brand& brand, Range words) {
  if (brand.trade.is_sensitive || !brand.is_ambiguous || words.size() > 1 ||
      line.is(words.end, Form::kNumber)) {
    return false;
  }
  const auto match = lexicon::find_trade(line.folded(words));
  return match && match->trade.is_sensitive && !match->is_weak;
}

// `words` spell the brand, and `rest` is what the name has after them.
bool is_plausible(const Description& row, const lexicon::Brand& brand, Range words, Range rest) {
  const Line& line = row.line;
  if (is_hotels_address(row, brand, rest)) return true;
  if (is_contradicted(row, brand, rest) || is_sensitive_word(line, brand, words)) return false;
  // People travel with a card, but a bill from the initials of a foreign company is a namesake's.
  if (brand.is_foreign && row.is_bank_to_bank() && line.glued(words).size() <= kAcronymLetters + 1)
    return false;
  if (!brand.is_ambiguous) {
    // A name on no list may be spelt like a small chain.
    return rest.empty() || !is_open_to_anyone(row) || words.size() > 1 ||
           !holds_full_name(line, {words.begin, rest.begin + 1}, false) ||
           !lexicon::is_given_name(line.folded(rest.begin)) || is_place(line, rest.begin);
  }
  const std::string_view first = line.folded(words.begin);
  const bool is_name = lexicon::is_given_name(first);
  const bool is_sent_to_name = row.is_on(Channel::kTransfer) && !row.says(role::kWages) &&
                               (is_name || holds_full_name(line, words, true));
  if (rest.empty() || line.has(rest.begin, role::kBanking | role::kJoiner | role::kDomain) ||
      lexicon::is_all_place(line.folded(rest))) {
    return !is_sent_to_name;
  }
  const bool is_one_name = is_name && words.size() == 1;
  if (lexicon::find_trade(line.folded({rest.begin, rest.begin + 1}))) {
    return !is_one_name || !row.has_processor;
  }
  if (line.has(rest.begin, role::kRemark | role::kEarnings)) return !is_sent_to_name;
  if (is_open_to_anyone(row) || is_one_name) return false;
  // A branch's name: SHELL KIRKSTALL and HILTON DOWNTOWN, but not APPLE VALLEY.
  const Sense next = sense_of(line, rest.begin);
  const bool is_branch = next == Sense::kUnknown || line.any(rest, role::kStreet) ||
                         words.size() > 1 ||
                         (next == Sense::kEveryday && !lexicon::is_common_word(first));
  return is_branch && (!row.is_on(Channel::kUnknown) || first.size() <= kAcronymLetters ||
                       !lexicon::is_surname(first));
}

// No everyday word, nor one that follows any brand.
bool is_own_word(const Line& line, std::size_t at) {
  return is_surely_name_like(sense_of(line, at)) &&
         !lexicon::is_on(lexicon::kBrandTails | lexicon::kLegalForms, line.folded(at));
}

// HOME DEPOT CHIROPRACTIC and AMAZON ORLEY BAKERY, but not AMAZON MUSIC or TESCO ORLEY PETROL.
bool names_another_trade(const Line& line, const lexicon::Brand& brand, Range rest) {
  const auto match = lexicon::find_trade(line.folded(rest));
  const bool has_own_word = !rest.empty() && is_own_word(line, rest.begin);
  if (has_own_word && line.any(rest, role::kDiscreet)) return true;
  if (!match) return false;
  const lexicon::Trade& trade = match->trade;
  const bool has_line = trade.category != Category::kUncategorized;
  if (trade.is_sensitive && (has_line || has_own_word || !match->is_weak)) return true;
  if (!has_line ||
      (trade.category == brand.trade.category && trade.subcategory == brand.trade.subcategory)) {
    return false;
  }
  const bool is_handiwork =
      text::is_one_of(trade.subcategory, {"upkeep", "personal_care", "childcare"});
  if (!has_own_word || match->first_word == 0) return is_handiwork && !match->is_weak;
  if (brand.trade.subcategory == "fuel" && trade.category == Category::kGroceries) return false;
  // A branch may be in a station, an airport or a stadium, and in a mall or a market.
  return !is_one_of(trade.category,
                    {Category::kTransport, Category::kTravel, Category::kEntertainment}) &&
         !(match->is_weak &&
           is_one_of(trade.category, {Category::kShopping, Category::kGroceries}));
}

// At a till an unknown word is a branch. Where anyone can be paid, it may be a surname.
bool goes_on_like_a_name(const Description& row, const lexicon::Brand& brand, Range words,
                         Range rest) {
  const Line& line = row.line;
  const bool is_sent = (row.is_on(Channel::kTransfer) || row.is_on(Channel::kDeposit)) &&
                       !row.is_ach() && !row.says(role::kWages);
  if (is_sent && brand.is_glued) return true;
  if (rest.empty()) {
    return is_sent && !row.shape.is_in && starts_with_listed_person(line, words) &&
           !line.is(rest.begin, Form::kNumber);
  }
  if (!is_own_word(line, rest.begin) || line[rest.begin].gap > Gap::kHyphen ||
      is_place(line, rest.begin) || line.folded(rest.begin).starts_with(line.folded(words.begin))) {
    return false;
  }
  if (is_sent || row.is_on(Channel::kWallet)) return brand.trade.category != Category::kTaxes;
  if (lexicon::place_words_at_end(line.folded(rest)) > 0) return false;
  if (!row.is_on(Channel::kCard) &&
      starts_with_listed_person(line, {words.begin, rest.begin + 1}) &&
      sense_of(line, rest.begin) == Sense::kListedName) {
    return true;
  }
  // APPLE ORLEY HOUSE, but not SHELL ORLEY ROAD or SHELL ORLEY SERVICES.
  if (brand.is_ambiguous && words.size() == 1 && rest.size() > 1 &&
      !line.any(rest, role::kStreet | role::kTerrain)) {
    const auto match = lexicon::find_trade(line.folded(rest));
    if (!match || match->trade.category == Category::kUncategorized) return true;
  }
  if (row.has_processor) {
    return rest.size() > 1 || (words.size() == 1 && brand.trade.category != Category::kDining);
  }
  // TRADER JOE ORLEY, where the brand ends in an S.
  const std::string full_name = text::fold(brand.name);
  const std::string last(line.folded(words.end - 1));
  return full_name.ends_with(last + "'S") || full_name.ends_with(last + "S");
}

// Many a brand is its founder's surname: NORDSTROM & ORLEY, NORDSTROM, PAUL or NORDSTROM ORLEY MRS.
bool is_used_as_surname(const Line& line, const lexicon::Brand& brand, Range words) {
  const Range rest{words.end, line.showable_end()};
  if (words.size() > 1 || rest.end <= rest.begin) return false;
  const std::size_t second = rest.begin + 1;
  if (line.folded(rest.begin) == "AND") return second < rest.end && is_own_word(line, second);
  if (!is_own_word(line, rest.begin) || is_place(line, rest.begin)) return false;
  if (line.follows(rest.begin, Gap::kAmpersand)) return !brand.name.ends_with('+');
  if (line.follows(rest.begin, Gap::kStar) || lexicon::place_words_at_end(line.folded(rest)) > 0) {
    return false;
  }
  if (second < rest.end && line.has(second, role::kTitle)) return true;
  const bool ends_there =
      second == rest.end || (second + 1 == rest.end && line.folded(second).size() == 1);
  return ends_there && lexicon::is_given_name(line.folded(rest.begin));
}

BrandMatch weigh_namesakes(const Description& row, const lexicon::Brand& brand, Range name) {
  const Range words{name.begin, name.begin + brand.word_count};
  const Range rest{words.end, name.end};
  // A sensitive brand is a pseudonym either way.
  if (brand.trade.is_sensitive || is_hotels_address(row, brand, rest)) return {brand};
  return {brand, names_another_trade(row.line, brand, rest) ||
                     goes_on_like_a_name(row, brand, words, rest) ||
                     is_used_as_surname(row.line, brand, words)};
}

std::optional<BrandMatch> plausible_brand(const Description& row, Range name) {
  auto brand = row.brand_at(name.begin);
  if (!brand) return std::nullopt;
  const Range rest{name.begin + brand->word_count, name.end};
  if (!is_plausible(row, *brand, {name.begin, rest.begin}, rest)) return std::nullopt;
  return weigh_namesakes(row, *brand, name);
}

// One word and a store's or an account's number is a chain, which on a US card may be Canadian:
// MAXI #8901. It outranks a doubtful filling station or railway, such as METRO.
std::optional<lexicon::Brand> chain_across_border(const Description& row, Range name) {
  const Line& line = row.line;
  const bool is_numbered = line.is(name.end, Form::kNumber) && line.follows(name.end, Gap::kBreak);
  if (name.size() != 1 || !is_numbered || !row.is_on(Channel::kCard) || is_open_to_anyone(row) ||
      row.shape.currency.code() != "USD") {
    return std::nullopt;
  }
  const auto at_home = row.brand_at(name.begin);
  if (at_home && (!at_home->is_ambiguous || at_home->trade.category != Category::kTransport))
    return std::nullopt;
  const auto canada = Currency::parse("CAD");
  return canada ? lexicon::brand_at_start(line.folded(name), *canada) : std::nullopt;
}

// NORTH WEST MARINE is not West Marine, nor CHURCH STREET PIZZA Street Pizza.
bool continues_phrase(const Line& line, std::size_t at) {
  const std::string_view before = line.folded(at - 1);
  if (line.has(at, role::kStreet)) return true;
  return (before == "NORTH" || before == "SOUTH" || before == "MID") &&
         (line.folded(at).starts_with("WEST") || line.folded(at).starts_with("EAST"));
}

// Three letters that lost their star: DKC DIGI KEY.
bool is_merchants_tag(const Description& row, std::size_t at) {
  return row.is_on(Channel::kCard) && row.line.folded(at).size() == kAcronymLetters &&
         sense_of(row.line, at) == Sense::kUnknown;
}

// STUDIO DEICHMANN and CABINET LECLERC are someone's, where HOTEL IBIS is the chain.
bool names_its_owner(const Line& line, const lexicon::Brand& brand, std::size_t at) {
  if (brand.word_count > 1) return false;
  const auto before = lexicon::find_trade(line.folded({at - 1, at}));
  if (before) return before->trade.category != brand.trade.category;
  return lexicon::is_surname(line.folded(at)) && sense_of(line, at - 1) == Sense::kEveryday;
}

// After a word or two of its own: COURTYARD BY MARRIOTT, LEEDS TRAVELODGE, ROCCO'S NO FRILLS.
std::optional<BrandMatch> brand_inside(const Description& row, Range name) {
  const Line& line = row.line;
  for (std::size_t at = name.begin + 1; at < name.end && at <= name.begin + 2; ++at) {
    const auto brand = row.brand_at(at);
    if (!brand || brand->is_ambiguous || continues_phrase(line, at)) continue;
    // FIVEWAYS WHOLEFOODS sells them, and is not Whole Foods.
    const auto own = lexicon::find_trade(line.folded({at, at + brand->word_count}));
    if (own && !own->is_weak && own->word_count == brand->word_count) continue;
    const auto trade = lexicon::find_trade(line.folded(name));
    if (trade && trade->trade.category != Category::kUncategorized &&
        (trade->trade.is_sensitive ||
         (trade->trade.category != brand->trade.category && !trade->is_weak))) {
      continue;
    }
    const bool is_franchise =
        row.is_on(Channel::kCard) && brand->word_count > 1 && line.folded(at - 1).ends_with('S');
    if (is_franchise || (at == name.begin + 1 && is_merchants_tag(row, name.begin)) ||
        (line.folded(at).size() > kAcronymLetters &&
         !holds_full_name(line, {name.begin, at + 1}, true))) {
      if (names_its_owner(line, *brand, at)) return BrandMatch{*brand, true};
      return weigh_namesakes(row, *brand, {at, name.end});
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<BrandMatch> match_brand(const Description& row, Range name) {
  const Line& line = row.line;
  if (row.is_on(Channel::kPeer)) return std::nullopt;
  if (auto brand = chain_across_border(row, name)) return BrandMatch{*brand};
  if (auto brand = plausible_brand(row, name)) return brand;
  if (line.follows(name.end, Gap::kStar)) {
    if (auto brand = plausible_brand(row, row.name_from(name.end))) return brand;
  }
  // The processor may be the shop as well: GOOGLE *STORAGE.
  if (row.has_processor && name.begin > 0 && line.follows(name.begin, Gap::kStar) &&
      line.has(name.begin - 1, role::kSeller)) {
    if (const auto seller = row.brand_at(name.begin - 1)) return BrandMatch{*seller};
  }
  if (row.is_on(Channel::kTransfer) || row.has_processor) return std::nullopt;
  return brand_inside(row, name);
}

}  // namespace ledgerveil::enrich
