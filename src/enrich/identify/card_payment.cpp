#include "enrich/identify/card_payment.hpp"

#include "core/text.hpp"
#include "enrich/identify/bank_rows.hpp"
#include "enrich/identify/category_clue.hpp"
#include "enrich/identify/name_kind.hpp"

namespace ledgerveil::enrich {
namespace {

bool is_shops_trade(const Line& line, std::size_t at) {
  const auto trade = lexicon::find_trade(line.folded({at, at + 1}));
  return trade && is_trading(trade->trade);
}

bool is_card_being_paid(const Description& row, Range opening) {
  const Line& line = row.line;
  const Range name_field{0, line.memo_begin()};
  if (row.says(role::kRefund | role::kReward) || row.has_processor) return false;
  if (row.shape.account_type != AccountType::kCard) {
    // A card's CSV seldom says that it is one.
    const std::size_t paid = line.find(opening, role::kCardPaid);
    if (paid < opening.end && line.has(paid, role::kCardBill)) return true;
    return opening.end >= name_field.end && line.any(name_field, role::kCardPaid | role::kDebit);
  }
  if (line.any(opening, role::kCardPaid) || line.has(row.name.begin, role::kIssuer)) return true;
  // A shop's own card is paid under the shop's name.
  if (row.says(role::kCardPaid) && row.says(role::kPaying)) return true;
  constexpr Roles kPaying = role::kPaying | role::kTransfer | role::kDebit | role::kCardBill;
  const bool says_payment = line.any(name_field, kPaying) || row.type_roles.has(role::kPaying);
  const bool is_bare = row.name.empty() || opening.end >= row.name.end;
  // CARD PAYMENT before a name is a purchase, here undone.
  return says_payment && (is_bare || (!names_a_shop(row) && !line.any(opening, role::kCard) &&
                                      !row.is_on(Channel::kWallet)));
}

// Some banks give a card's payment the type of a loan's.
bool is_for_a_loan(const Description& row) {
  return row.says(role::kMortgage) || row.text_roles.has(role::kLoan) ||
         (row.says(role::kLoan) && !text::contains(row.line.glued(row.name), "CARD"));
}

bool is_to_a_store_card(const Description& row) {
  const Line& line = row.line;
  return row.is_ach() && row.channel < Channel::kCard && row.says(role::kPaying) &&
         line.has(row.name.begin, role::kStoreCard) &&
         line.after_phrase(row.name.begin) == row.name.end;
}

// TRANSFER TO EXAMPLE BUSINESS CARD XXXX2264.
bool is_to_a_numbered_card(const Description& row) {
  const Line& line = row.line;
  const std::size_t card = row.name.end;
  return line.any({0, row.name.begin}, role::kInternal) && line.has(card, role::kCardWord) &&
         line.is_masked_number(card + 1);
}

// CREDIT CARD DIAGNOSTICS is a business.
bool opens_a_trade_name(const Description& row) {
  const Line& line = row.line;
  if (!line.has(row.name.begin, role::kCardBill) || row.says(role::kPaying)) return false;
  const std::size_t next = line.after_phrase(row.name.begin);
  return next < row.name.end && line[next].phrase == nullptr && is_shops_trade(line, next);
}

// Whether a row that is no purchase has a card's bill for its party.
bool names_a_card(const Description& row) {
  const Line& line = row.line;
  // A friend may be repaid for what went on their card.
  if (!row.is_on(Channel::kDirectDebit) && names_a_person(row)) return false;
  if (opens_a_trade_name(row)) return false;
  // A bank may tidy the name and leave its own text as the memo: CHASE, then CHASE CREDIT CRD.
  const std::size_t memo = line.memo_begin();
  const bool is_repeated =
      memo < line.size() && line.folded(memo) == line.folded(0) && line.has(0, role::kBank);
  const std::size_t end = line.runs_on() || is_repeated ? line.size() : memo + 1;
  // But not GIFT CARD or FUEL CARD.
  const bool ends_in_card = row.name.size() > 1 && line.has(row.name.end - 1, role::kCardWord) &&
                            !is_shops_trade(line, row.name.end - 2);
  return line.any({0, end}, role::kCardBill) ||
         (ends_in_card && (!row.is_on(Channel::kUnknown) || row.says(role::kPaying)) &&
          !line.has(row.name.begin, role::kRemark));
}

bool is_paying_a_card(const Description& row, Range opening) {
  const Line& line = row.line;
  if (row.shape.account_type == AccountType::kCard || row.channel > Channel::kCard ||
      row.says(role::kFee) || is_for_a_loan(row) || line.any(row.name, role::kOwnAccount)) {
    return false;
  }
  const bool is_by_type = row.type_roles.has(role::kCardBill) && row.name.empty();
  if (is_by_type || is_named_by(row, role::kIssuer) || is_to_a_store_card(row)) return true;
  if (!row.says(role::kCardBill | role::kCardWord) || is_british_council(row)) return false;
  if (row.is_on(Channel::kCard)) {
    return opening.end >= line.memo_begin() && line.any(opening, role::kCardBill);
  }
  return is_to_a_numbered_card(row) || names_a_card(row);
}

}  // namespace

bool is_bare_payment(const Description& row) {
  constexpr Roles kOfCards = role::kPaying | role::kCardPaid | role::kCardBill | role::kCardWord |
                             role::kCardStatement | role::kDebit;
  constexpr std::size_t kLongestSmallWord = 3;
  const Line& line = row.line;
  if (!row.shape.is_in || row.shape.account_type != AccountType::kUnknown ||
      row.shape.has_counterparty_account || !row.says(kOfCards) || names_a_company(row)) {
    return false;
  }
  std::size_t of_cards = 0;
  std::size_t unknown = 0;
  for (std::size_t at = 0; at < line.size(); at = line.after_phrase(at)) {
    const bool is_small =
        line.folded(at).size() <= kLongestSmallWord && !lexicon::is_given_name(line.folded(at));
    if (line.has(at, kOfCards)) {
      ++of_cards;
    } else if (!line.has(at, kBankRoles | role::kLoan) && line.is(at, Form::kLetters) &&
               !is_small) {
      ++unknown;
    }
  }
  return unknown == 0 || (unknown == 1 && of_cards > 1 && !row.says(role::kFrom));
}

bool is_card_payment(const Description& row, Range opening) {
  return row.shape.is_in ? is_card_being_paid(row, opening) : is_paying_a_card(row, opening);
}

}  // namespace ledgerveil::enrich
