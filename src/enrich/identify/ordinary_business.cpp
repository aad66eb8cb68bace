#include "enrich/identify/ordinary_business.hpp"

#include "enrich/identify/name_words.hpp"

namespace ledgerveil::enrich {
namespace {

// In other trades people work under their own names, or the name gives away a home or a school.
bool is_shop_or_office(Category category) {
  return is_one_of(category, {Category::kGroceries, Category::kDining, Category::kShopping,
                              Category::kTransport, Category::kTravel, Category::kEntertainment,
                              Category::kUtilities, Category::kTaxes, Category::kInsurance});
}

bool has_name_like_word(const Line& line, Range range) {
  for (std::size_t at = range.begin; at < range.end; ++at) {
    if (is_surely_name_like(sense_of(line, at)) && !is_place(line, at) &&
        !is_everyday_compound(line.folded(at))) {
      return true;
    }
  }
  return false;
}

bool has_everyday_word(const Line& line, Range range) {
  for (std::size_t at = range.begin; at < range.end; ++at) {
    if (sense_of(line, at) == Sense::kEveryday || is_everyday_compound(line.folded(at)))
      return true;
  }
  return false;
}

bool may_name_a_person(const Description& row, const BusinessName& name, Category category) {
  const Line& line = row.line;
  const bool is_shop = is_shop_or_office(category);
  const bool is_plain_shop = is_shop && row.may_be_at_till() && name.has_sure_trade();
  // Before a state, a word that no list has is a small town.
  Range own = name.range;
  if (name.has_town && own.size() > 2 && own.end + 1 == row.name.end &&
      line.folded(own.end).size() <= 3 && sense_of(line, own.end - 1) == Sense::kUnknown) {
    --own.end;
  }
  if (holds_full_name(line, own, !is_plain_shop)) return true;
  if (!is_shop && category != Category::kUncategorized) return has_name_like_word(line, own);
  // TO JANE PIZZA by bank transfer may be a friend, and what she is paid back for.
  const bool is_sent = row.is_on(Channel::kTransfer) && row.receiver.empty() &&
                       !name.has_legal_form && !row.shape.has_counterparty_account;
  const std::size_t first = name.range.begin;
  return is_sent && (line.has(first, role::kKin) || has_name_like_word(line, name.range) ||
                     sense_of(line, first) == Sense::kEverydayName);
}

bool may_be_sensitive(const Description& row, const BusinessName& name, Category category) {
  const Line& line = row.line;
  if (category == Category::kGiving) return true;
  const bool is_everyday_trade =
      name.has_sure_trade() &&
      is_one_of(category, {Category::kGroceries, Category::kDining, Category::kTransport});
  // ROYAL CAFE is a cafe, where TAXI DRIVERS UNION collects dues.
  const bool is_cafe_or_the_like = is_everyday_trade && row.may_be_at_till();
  const Range dues = is_cafe_or_the_like ? Range{row.name.begin + 1, row.name.end} : line.all();
  const bool is_purchase = row.is_on(Channel::kCard) && category != Category::kUncategorized;
  return (!is_purchase && line.any(dues, role::kMembership)) ||
         (!is_everyday_trade && line.any(row.name, role::kDiscreet));
}

// WATER BILL MAPLEWOOD: on a bill, what follows the trade may be a street or the holder's name.
bool may_end_in_reference(const Description& row, const BusinessName& name, Category category) {
  const Line& line = row.line;
  const bool is_from_till =
      row.may_be_at_till() && is_one_of(category, {Category::kGroceries, Category::kDining,
                                                   Category::kShopping, Category::kTransport});
  if (is_from_till || row.is_on(Channel::kCard) || row.shape.has_counterparty_account) return false;
  const bool opens_with_trade = sense_of(line, name.range.begin) == Sense::kTrade ||
                                (name.trade && name.trade->first_word == 0);
  return line.any({name.range.begin + 1, name.range.end}, role::kStreet) ||
         (opens_with_trade && !name.has_legal_form && has_name_like_word(line, name.range));
}

}  // namespace

std::string_view objection_to(const Description& row, const BusinessName& name, Category category) {
  if (may_name_a_person(row, name, category)) return "may hold a person's name";
  if (may_be_sensitive(row, name, category)) return "may be a sensitive business";
  return may_end_in_reference(row, name, category) ? "may end in a private reference" : "";
}

bool shows_a_business(const Description& row, const BusinessName& name, Category category) {
  const Line& line = row.line;
  if (row.shape.is_in || row.is_on(Channel::kPeer) || !line.is(name.range.begin, Form::kLetters)) {
    return false;
  }
  const bool is_plainly_worded = !has_name_like_word(line, name.range);
  if (row.is_on(Channel::kWallet)) return name.has_sure_trade() && is_plainly_worded;
  if (name.has_sure_trade()) return true;
  if (category == Category::kUncategorized) {
    // BLUE HERON, but not WOOD MILLER, which is two surnames too.
    return row.is_on(Channel::kCard) && (is_plainly_worded || row.has_processor) &&
           has_everyday_word(line, name.range);
  }
  // Where the bank does not say how it was paid, a town, a branch's number or a sign shows a till.
  const bool looks_like_till = name.has_town || line.is(row.name.end, Form::kNumber) ||
                               line.has(name.range.begin, role::kArticle);
  return name.has_legal_form || row.is_on(Channel::kCard) ||
         (row.may_be_at_till() && looks_like_till);
}

}  // namespace ledgerveil::enrich
