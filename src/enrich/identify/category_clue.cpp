#include "enrich/identify/category_clue.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "enrich/identify/name_words.hpp"

namespace ledgerveil::enrich {
namespace {

bool tells(const std::optional<lexicon::Trade>& trade) {
  return trade && trade->category != Category::kUncategorized;
}
bool tells(const std::optional<lexicon::TradeMatch>& match) {
  return match && match->trade.category != Category::kUncategorized;
}

Clue clue_of(const lexicon::Trade& trade, CategorySource source) {
  return {trade.category, trade.subcategory, source};
}

// On a card, SUBS are sandwiches.
bool says_dues(const Description& row) {
  if (!row.is_bank_to_bank()) return false;
  for (std::size_t at = 0; at < row.line.size(); ++at) {
    if (row.line.has(at, role::kMembership) &&
        row.line[at].phrase->category != Category::kUncategorized)
      return true;
  }
  return false;
}

std::optional<Clue> purpose_clue(const Description& row) {
  constexpr CategorySource kWord = CategorySource::kTradeWord;
  if (row.is_on(Channel::kCard) || row.shape.is_in) return std::nullopt;
  if (row.says(role::kMortgage)) return Clue{Category::kHousing, "mortgage", kWord};
  if (row.says(role::kTax) || is_british_council(row)) return Clue{Category::kTaxes, {}, kWord};
  if (row.says(role::kWages)) return Clue{Category::kPayroll, {}, kWord};
  if (row.says(role::kLoan)) return Clue{Category::kLoans, {}, kWord};
  if (row.says(role::kRent)) return Clue{Category::kHousing, "rent", kWord};
  if (says_dues(row)) return Clue{Category::kGiving, "membership", kWord};
  return std::nullopt;
}

Clue brand_clue(const Description& row, const lexicon::Brand& brand,
                const std::optional<Clue>& purpose) {
  const Category category = brand.trade.category;
  // A bank lends for houses and cars alike, and a maker or a shop for what it sells.
  if (purpose && (category == Category::kLoans || category == Category::kFees)) return *purpose;
  if (purpose && purpose->category == Category::kLoans && category != Category::kHousing)
    return *purpose;
  // A maker of accounting software runs payrolls too.
  if (purpose && purpose->category == Category::kPayroll && category == Category::kServices)
    return *purpose;
  const bool sells_goods = category == Category::kShopping || brand.trade.subcategory == "vehicle";
  if (sells_goods && row.channel < Channel::kCard &&
      row.line.has(row.name.begin + brand.word_count, role::kLender)) {
    return {Category::kLoans, {}, CategorySource::kTradeWord};
  }
  return clue_of(brand.trade, CategorySource::kBrand);
}

bool has_pubs_article(const Description& row) {
  return row.shape.currency.code() == "GBP" && row.line.has(row.name.begin, role::kArticle) &&
         row.may_be_at_till();
}

// In North America a NURSERY grows plants, and in Britain THE DROVERS INN is a pub.
Clue word_clue(const Description& row, const lexicon::TradeMatch& match) {
  const std::string_view word =
      match.word_count == 1 ? row.line.folded(row.name.begin + match.first_word) : "";
  lexicon::Trade trade = match.trade;
  if (word == "NURSERY" && text::is_one_of(row.shape.currency.code(), {"USD", "CAD"})) {
    trade = {Category::kShopping, "home"};
  } else if (word == "INN" && has_pubs_article(row)) {
    trade = {Category::kDining, "bar"};
  }
  return clue_of(trade, CategorySource::kTradeWord);
}

// A few letters that only might be the start of a trade word.
bool is_stump(const Description& row, const lexicon::TradeMatch& weak) {
  constexpr std::size_t kLongestStump = 5;
  const std::size_t at = row.name.begin + weak.first_word;
  if (weak.word_count > 1 || at >= row.line.size()) return false;
  // Card networks cut a name at 22 or 25 characters, so there a stump is what it seems.
  const std::size_t characters = row.shape.name.size();
  const bool is_cut = (characters == 22 || characters == 25) && at + 1 == row.line.memo_begin();
  if (is_cut && row.is_on(Channel::kCard)) return false;
  const std::string_view word = row.line.folded(at);
  return word.size() <= kLongestStump && !lexicon::is_common_word(word);
}

// A weak word before an everyday one only describes it: WATER TECHNOLOGY, TEMPLE TAG. Eating places
// are named that way, and so are not judged: CURRY CORNER.
bool is_modifier(const Description& row, const lexicon::TradeMatch& weak) {
  const Line& line = row.line;
  const Range rest{row.name.begin + weak.first_word + weak.word_count, row.name.end};
  if (!row.is_on(Channel::kCard) || weak.trade.category == Category::kDining || rest.empty() ||
      lexicon::is_all_place(line.folded(rest))) {
    return false;
  }
  return sense_of(line, rest.begin) == Sense::kEveryday &&
         !lexicon::is_legal_form(line.folded(rest.begin)) && !line.has(rest.begin, role::kBanking);
}

// THE FOX & LANTERN, but not THE WALKER & HUGHES.
bool is_pubs_sign(const Description& row) {
  const Line& line = row.line;
  if (row.name.size() < 3 || !has_pubs_article(row)) return false;
  const std::size_t first = row.name.begin + 1;
  const bool is_spelt_out = line.has(first + 1, role::kConjunction);
  const std::size_t second = first + (is_spelt_out ? 2 : 1);
  if (second >= row.name.end || !(is_spelt_out || line.follows(second, Gap::kAmpersand))) {
    return false;
  }
  const auto [plainer, other] = std::minmax({sense_of(line, first), sense_of(line, second)});
  return plainer == Sense::kEveryday && !is_surely_name_like(other);
}

// From how a name with no trade word is put together.
std::optional<Clue> shape_clue(const Description& row) {
  const Line& line = row.line;
  const Range name = row.name;
  if (row.shape.is_in || name.size() < 2) return std::nullopt;
  if (is_pubs_sign(row)) return Clue{Category::kDining, "bar", CategorySource::kTradeWord};
  // Paid by card, EXAMPLE ELECTRIC is as likely to be an electrician.
  const bool is_billed = row.is_on(Channel::kDirectDebit) || !row.receiver.empty();
  if (is_billed && line.has(name.end - 1, role::kEnergy)) {
    return Clue{Category::kUtilities, "energy", CategorySource::kTradeWord};
  }
  if (row.is_on(Channel::kUnknown) && line.has(name.end - 1, role::kClosingFee)) {
    return Clue{Category::kFees, {}, CategorySource::kTradeWord};
  }
  return std::nullopt;
}

// The rest of the text: a web address's ending, a line after a store number, the memo.
std::optional<Clue> later_clue(const Description& row) {
  const Line& line = row.line;
  const Range memo{line.memo_begin(), line.size()};
  if (const auto brand = row.brand_at(memo.begin);
      brand && !brand->is_ambiguous && brand->trade.category != Category::kUncategorized) {
    return clue_of(brand->trade, CategorySource::kBrand);
  }
  for (const Range range : {Range{row.name.begin, line.memo_begin()}, memo}) {
    const auto match = lexicon::find_trade(line.folded(range));
    if (tells(match) && !match->is_weak) {
      return clue_of(match->trade, CategorySource::kTradeWord);
    }
  }
  if (line.has(memo.begin, role::kFee))
    return Clue{Category::kFees, {}, CategorySource::kTradeWord};
  return std::nullopt;
}

}  // namespace

Clue category_clue(const Description& row, const std::optional<lexicon::Brand>& brand,
                   const std::optional<lexicon::TradeMatch>& trade) {
  // Streaming services share cable television's code.
  constexpr std::uint16_t kCableCode = 4899;
  const bool is_streaming = row.shape.merchant_code == kCableCode && brand && tells(brand->trade);
  if (const auto coded = lexicon::trade_of_merchant_code(row.shape.merchant_code);
      tells(coded) && !is_streaming) {
    return clue_of(*coded, CategorySource::kMerchantCode);
  }
  const std::optional<Clue> purpose = purpose_clue(row);
  if (brand && brand->trade.category != Category::kUncategorized)
    return brand_clue(row, *brand, purpose);
  if (row.implied_category == Category::kDining || row.implied_category == Category::kGroceries) {
    return {row.implied_category, {}, CategorySource::kBrand};
  }
  const bool is_strong = tells(trade) && !trade->is_weak;
  // RENT to EXAMPLE INDUSTRIAL PARK buys no goods.
  if (purpose &&
      (!is_strong || is_one_of(purpose->category, {Category::kTaxes, Category::kPayroll}) ||
       (purpose->subcategory == "rent" && trade->trade.category == Category::kShopping))) {
    return *purpose;
  }
  if (is_strong) return word_clue(row, *trade);
  if (row.implied_category != Category::kUncategorized)
    return {row.implied_category, {}, CategorySource::kBrand};
  if (const auto later = later_clue(row)) return *later;
  // No one dines by direct debit, so there a pub's name is someone else's.
  if (tells(trade) && !is_stump(row, *trade) && !is_modifier(row, *trade) &&
      (!row.is_on(Channel::kDirectDebit) || trade->trade.category != Category::kDining)) {
    return word_clue(row, *trade);
  }
  if (const auto shaped = shape_clue(row)) return *shaped;
  // A bank calls a payment to anyone a transfer.
  const auto given = lexicon::trade_of_bank_category(row.shape.bank_category);
  if (tells(given) && given->category != Category::kTransfer) {
    return clue_of(*given, CategorySource::kBankCategory);
  }
  return {};
}

Clue person_clue(const Description& row, Range name) {
  constexpr CategorySource kWord = CategorySource::kTradeWord;
  if (row.says(role::kWages) || (!row.shape.is_in && row.says(role::kPayrollProvider))) {
    return {row.shape.is_in ? Category::kIncome : Category::kPayroll, {}, kWord};
  }
  if (row.says(role::kRent) && !row.shape.is_in) return {Category::kHousing, "rent", kWord};
  // A lender's name, or its words for a payment, may read as a person's.
  if (row.says(role::kLoan | role::kMortgage) && row.channel < Channel::kCard &&
      !starts_with_listed_person(row.line, name)) {
    if (const auto purpose = purpose_clue(row)) return *purpose;
  }
  // Behind a wallet on a card, two odd words are as likely to be a shop's cut name.
  const auto words = row.line.folded(name);
  const bool is_listed = std::any_of(words.begin(), words.end(), [](std::string_view word) {
    return lexicon::is_given_name(word) || lexicon::is_surname(word);
  });
  if (row.is_on(Channel::kWallet) && row.shape.account_type == AccountType::kCard && !is_listed &&
      !row.says(role::kLink)) {
    return {};
  }
  return {Category::kPeople, {}, CategorySource::kPattern};
}

bool is_british_council(const Description& row) {
  const Range name = row.name;
  if (row.shape.currency.code() != "GBP" || name.size() < 2) return false;
  const Line& line = row.line;
  const auto spells = [&](Range range, Roles roles) {
    const std::string word = line.glued(range);
    return wording_at_start(std::array<std::string_view, 1>{word}).word_roles.has(roles);
  };
  const bool is_borough = line.has(name.begin, role::kBorough) ||
                          (name.size() > 2 && spells({name.begin, name.begin + 2}, role::kBorough));
  // These could be a person's initials, but no person collects a direct debit.
  if (is_borough) return row.is_on(Channel::kDirectDebit);
  const bool is_spaced = name.size() > 2 && line.folded(name.end - 1).size() == 1;
  const Range initials{name.end - (is_spaced ? 2 : 1), name.end};
  return spells(initials, role::kCouncil) &&
         lexicon::place_words_at_end(line.folded({name.begin, initials.begin})) > 0;
}

bool is_sole_traders_line(Category category) {
  return category == Category::kServices || category == Category::kHousing ||
         category == Category::kHealth || category == Category::kEducation;
}

bool has_sensitive_code(const Description& row) {
  const auto coded = lexicon::trade_of_merchant_code(row.shape.merchant_code);
  return coded && coded->is_sensitive;
}

bool seems_sensitive(const Description& row) {
  const Line& line = row.line;
  const auto given = lexicon::trade_of_bank_category(row.shape.bank_category);
  if (has_sensitive_code(row) || (given && given->is_sensitive)) return true;
  for (const Range range : {row.name, Range{row.name.begin, line.memo_begin()},
                            Range{line.memo_begin(), line.size()}}) {
    const auto match = lexicon::find_trade(line.folded(range));
    if (match && match->trade.is_sensitive) return true;
  }
  return false;
}

}  // namespace ledgerveil::enrich
