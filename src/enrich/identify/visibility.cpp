#include "enrich/identify/visibility.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enrich/identify/name_words.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::size_t kLongestShownWords = 5;
// An unknown word this long may be a full name run together, and a shorter one a surname.
constexpr std::size_t kLettersInGluedName = 12;
constexpr std::size_t kLettersInNameBeforeTrade = 9;
constexpr std::size_t kLettersInSurname = 4;

// In all other trades people often work under their own names, or the name gives away an address.
bool is_shop_or_office(Category category) {
  return is_one_of(category, {Category::kGroceries, Category::kDining, Category::kShopping,
                              Category::kTransport, Category::kTravel, Category::kEntertainment,
                              Category::kUtilities, Category::kTaxes, Category::kInsurance});
}

bool may_be_name(std::string_view word, std::size_t least_letters) {
  if (word.size() < kLettersInSurname || lexicon::is_common_word(word) ||
      is_everyday_compound(word)) {
    return false;
  }
  if (word.size() >= least_letters) return true;
  for (std::size_t cut = kLettersInSurname; cut + kLettersInSurname <= word.size(); ++cut) {
    if (lexicon::is_given_name(word.substr(0, cut)) && lexicon::is_surname(word.substr(cut))) {
      return true;
    }
  }
  return false;
}

// JaneDoe, but not McAdam.
bool has_inner_capital(std::string_view written) {
  for (std::size_t at = kLettersInSurname; at < written.size(); ++at) {
    if (text::is_lower(written[at - 1]) && text::is_upper(written[at])) return true;
  }
  return false;
}

bool could_be_own_name(const Line& line, std::size_t at, bool is_shop) {
  const std::string_view word = line.folded(at);
  const Sense sense = sense_of(line, at);
  if (sense == Sense::kTrade) {
    return may_be_name(without_trade(word), is_shop ? kLettersInNameBeforeTrade : 0);
  }
  if (!is_surely_name_like(sense)) return false;
  if (at > 0 && (line.folded(at - 1) == "BY" || line.folded(at - 1) == "FOR")) return true;
  if (sense == Sense::kListedName) return !is_shop;
  if (has_inner_capital(line[at].written)) return may_be_name(word, 0);
  return !is_place(line, at) && may_be_name(word, is_shop ? kLettersInGluedName : 0);
}

bool is_all_everyday(const Line& line, Range range) {
  bool has_a_word = false;
  for (std::size_t at = range.begin; at < range.end; ++at) {
    const Sense sense = sense_of(line, at);
    if (sense == Sense::kListedName ||
        (sense == Sense::kUnknown && !is_everyday_compound(line.folded(at)))) {
      return false;
    }
    // WOOD MILLER is two everyday words, and two surnames.
    has_a_word = has_a_word || (line.folded(at).size() > 2 && sense != Sense::kEverydayName &&
                                sense != Sense::kSmall);
  }
  return has_a_word;
}

std::string_view objection_to_words(const Description& row, Range range, bool is_shop) {
  const Line& line = row.line;
  for (std::size_t at = range.begin; at < range.end; ++at) {
    const std::string_view word = line.folded(at);
    if (!std::all_of(word.begin(), word.end(), text::is_letter)) {
      return "has a number, an address or letters that cannot be judged";
    }
    if (could_be_own_name(line, at, is_shop)) return "may be a sole trader's name";
    const bool is_street = at > range.begin && line.has(at, role::kStreet);
    if (is_street && !(is_shop && row.may_be_at_till())) return "may hold an address";
  }
  return {};
}

// An unknown word and a surname before a shop's trade: ILSAMAR STONE BAKERY. ILSAMAR HILL is
// likelier a place, except behind a processor, through which anyone can take cards.
bool has_name_before_trade(const Description& row, const BusinessName& name) {
  const Line& line = row.line;
  if (!name.trade) return false;
  const std::size_t trade = name.range.begin + name.trade->first_word;
  for (std::size_t at = name.range.begin + 1; at < std::min(trade, name.range.end); ++at) {
    const bool is_terrain = line.has(at, role::kTerrain | role::kStreet) && !row.has_processor;
    if (!is_terrain && line.follows(at, Gap::kSpace) && lexicon::is_surname(line.folded(at)) &&
        !is_place(line, at - 1) && holds_full_name(line, {at - 1, at + 1}, true)) {
      return true;
    }
  }
  return false;
}

// TO JANE PIZZA by bank transfer may be a friend, and what she is paid back for.
bool may_be_payee_and_reference(const Description& row, const BusinessName& name,
                                Category category) {
  const Line& line = row.line;
  const bool is_sent =
      row.is_on(Channel::kTransfer) || line.any({0, name.range.begin}, role::kTransfer);
  if (!is_sent || !row.receiver.empty() || name.has_legal_form ||
      row.shape.has_counterparty_account || category == Category::kShopping) {
    return false;
  }
  const std::size_t first = name.range.begin;
  return line.has(first, role::kKin) ||
         (sense_of(line, first) > Sense::kEveryday && !is_place(line, first) &&
          !is_everyday_compound(line.folded(first)));
}

}  // namespace

std::string_view objection_to(const Description& row, const BusinessName& name, Category category) {
  const Line& line = row.line;
  const Range range = name.range;
  const bool is_shop = is_shop_or_office(category);
  if (range.size() > kLongestShownWords) return "is too long for a shop's name";
  // The cut may have fallen inside a name.
  const bool is_cut_by_field =
      range.end == line.memo_begin() && line.runs_on() && line.is(range.end, Form::kLetters);
  const Range with_next{range.begin,
                        range.end + (is_cut_by_field || range.end < name.uncut_end ? 1 : 0)};
  const bool is_wary = !is_shop || !row.may_be_at_till() || !name.has_sure_trade();
  if (holds_full_name(line, with_next, is_wary) || has_name_before_trade(row, name) ||
      may_be_payee_and_reference(row, name, category)) {
    return "may hold a person's name";
  }
  if (const auto objection = objection_to_words(row, range, is_shop); !objection.empty()) {
    return objection;
  }
  const bool sells_necessities =
      is_one_of(category, {Category::kGroceries, Category::kDining, Category::kTransport});
  // Where the bank does not say how it was paid, only a town or a plain trade shows a till.
  const bool is_purchase =
      row.is_on(Channel::kCard) ||
      (row.may_be_at_till() && (name.has_town || (sells_necessities && name.has_sure_trade())));
  const bool may_be_dues = !is_purchase && row.says(role::kMembership);
  if (category == Category::kGiving || may_be_dues ||
      (line.any(row.name, role::kDiscreet) && !(sells_necessities && name.has_sure_trade()))) {
    return "may be a sensitive business";
  }
  // WATER BILL MAPLEWOOD: on a bill, what follows a trade may be the holder's or a child's name.
  const bool opens_with_trade =
      sense_of(line, range.begin) == Sense::kTrade ||
      (name.trade && name.trade->first_word == 0 &&
       is_surely_name_like(sense_of(line, range.end - 1)) && range.size() > name.trade->word_count);
  const bool is_open_ended =
      opens_with_trade && sense_of(line, range.end - 1) != Sense::kTrade && !name.has_legal_form;
  const bool is_bill =
      !row.is_on(Channel::kCard) && !row.shape.has_counterparty_account &&
      !(row.may_be_at_till() && (sells_necessities || category == Category::kShopping));
  if (is_open_ended && is_bill && !is_place(line, range.end - 1)) {
    return "may end in a private reference";
  }
  return {};
}

std::string_view evidence_for(const Description& row, const BusinessName& name) {
  const Line& line = row.line;
  // What is shown stops at the memo, and one word of a longer name would not tell shops apart.
  const bool is_in_memo =
      name.range.end > line.showable_end() && name.range.begin + 2 > line.showable_end();
  if (row.shape.is_in || row.is_on(Channel::kPeer) || is_in_memo) return {};
  const bool is_everyday = is_all_everyday(line, name.range);
  if (row.is_on(Channel::kWallet) && !is_everyday) return {};
  if (name.has_sure_trade()) return "has a trade word";
  if (name.has_legal_form) return "has a company's legal form";
  if (lexicon::trade_of_merchant_code(row.shape.merchant_code)) return "has a merchant code";
  if (row.implied_category == Category::kDining) return "was paid through a restaurant's till";

  const bool is_sign = line.has(name.range.begin, role::kArticle) && name.range.size() > 1;
  const bool has_store_number = line.is(row.name.end, Form::kNumber) && row.name.begin == 0;
  const bool looks_like_till = name.has_town || has_store_number || is_sign;
  if (!row.is_on(Channel::kCard) && !(row.may_be_at_till() && looks_like_till)) return {};
  if (name.trade && name.range.size() > 1) return "is a card purchase with a trade word";
  const auto given = lexicon::trade_of_bank_category(row.shape.bank_category);
  if (given &&
      is_one_of(given->category, {Category::kGroceries, Category::kDining, Category::kTransport})) {
    return "is a card purchase in an everyday category";
  }
  return is_everyday || is_sign ? "is a card purchase named in everyday words" : "";
}

}  // namespace ledgerveil::enrich
