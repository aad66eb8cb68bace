#include "enrich/identify/own_money.hpp"

#include "core/text.hpp"
#include "enrich/identify/bank_rows.hpp"
#include "enrich/identify/category_clue.hpp"
#include "enrich/identify/name_words.hpp"
#include "enrich/identify/payee.hpp"

namespace ledgerveil::enrich {
namespace {

Identity transfer(std::string_view phrase) {
  return generic_identity(phrase,
                          {Category::kTransfer, {}, CategorySource::kPattern, TransferSign::kSure});
}

bool is_trading(const lexicon::Trade& trade) {
  return trade.category != Category::kUncategorized && trade.category != Category::kLoans &&
         trade.category != Category::kFees;
}

bool names_a_shop(const Description& row) {
  const auto brand = row.brand_at(row.name.begin);
  const auto trade = lexicon::find_trade(row.line.folded(row.name));
  return (brand && is_trading(brand->trade)) ||
         (trade && !trade->is_weak && is_trading(trade->trade));
}

bool is_shops_trade(const Line& line, std::size_t at) {
  const auto trade = lexicon::find_trade(line.folded({at, at + 1}));
  return trade && is_trading(trade->trade);
}

bool names_a_person(const Description& row) {
  const bool is_sent =
      row.is_on(Channel::kPeer) || (row.is_on(Channel::kTransfer) && row.receiver.empty());
  return (starts_with_listed_person(row.line, row.name) ||
          (is_sent && holds_full_name(row.line, row.name, false))) &&
         !row.brand_at(row.name.begin);
}

// DISCOVER E-PAYMENT is the card's issuer, and DISCOVER SCUBA is not.
bool is_named_by(const Description& row, Roles roles) {
  const Line& line = row.line;
  if (!line.has(row.name.begin, roles)) return false;
  const Range rest{line.after_phrase(row.name.begin), row.name.end};
  if (rest.empty() || line.has(rest.begin, kBankRoles | role::kInvesting)) return true;
  const auto trade = lexicon::find_trade(line.folded({rest.begin, rest.begin + 1}));
  return trade ? !is_trading(trade->trade) : line.folded(rest.begin).size() <= 3;
}

bool is_card_being_paid(const Description& row, Range opening) {
  const Line& line = row.line;
  const Range name_field{0, line.memo_begin()};
  if (row.says(role::kRefund | role::kReward) || row.has_processor) return false;
  if (row.shape.account_type != AccountType::kCard) {
    // A card's CSV seldom says that it is one.
    return opening.end >= name_field.end &&
           (line.any(name_field, role::kCardPaid) || line.any(name_field, role::kDebit));
  }
  if (line.any(opening, role::kCardPaid) || line.has(row.name.begin, role::kIssuer)) return true;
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

// Whether a row that is no purchase has a card's bill for its party.
bool names_a_card(const Description& row) {
  const Line& line = row.line;
  // A friend may be repaid for what went on their card.
  if (!row.is_on(Channel::kDirectDebit) && names_a_person(row)) return false;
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

// EXAMPLE BANK DES:TRANSFER INDN:JANE DOE, where Jane is the holder.
bool is_with_other_bank(const Description& row) {
  const Line& line = row.line;
  const Range name = row.name;
  if (!row.has_set_aside || name.empty() || !line.has(name.end - 1, role::kBank) ||
      names_a_shop(row) || !line.any({name.end, line.size()}, role::kInternal)) {
    return false;
  }
  // CHASE is a surname too.
  return line.has(name.begin, role::kBank) || line.folded(name.end - 1) == "BANK" ||
         !holds_full_name(line, name, true);
}

// A card's payment to a money app, under its bare name, fills the holder's balance there.
bool is_topping_up(const Description& row) {
  const Line& line = row.line;
  return line.has(row.name.begin, role::kMoneyApp) && row.name.size() == 1 && !row.shape.is_in &&
         payee_behind_app(row).empty() && !row.says(role::kFee) &&
         (row.is_on(Channel::kCard) || line.is(row.name.end, Form::kNumber));
}

bool is_own_transfer(const Description& row, Range opening) {
  const Line& line = row.line;
  if (row.shape.is_with_own_account || row.type_roles.has(role::kOwnTransfer)) return true;
  if (line.is(1, Form::kNumber) && line.has(0, role::kConverted)) return true;
  // A draw paid to a person is theirs, unless that person is found to be the holder.
  if (row.says(role::kEquity))
    return line.has(row.name.begin, role::kEquity) || !names_a_person(row);
  if (!row.says(role::kOwnAccount | role::kOwnTransfer | role::kInternal)) return false;
  if (row.channel >= Channel::kCard ||
      row.says(role::kLoan | role::kMortgage | role::kWages | role::kEarnings) ||
      starts_with_listed_person(line, row.name)) {
    return false;
  }
  if (line.any(opening, role::kOwnTransfer) || is_with_other_bank(row)) return true;
  const bool is_to_a_number = row.name.empty() && line.any(opening, role::kLink) &&
                              line.size() > 0 && line.is(line.size() - 1, Form::kNumber) &&
                              !row.shape.has_counterparty_account;
  if (is_to_a_number && row.says(role::kInternal)) return true;
  const bool is_moved = row.name.begin > 0 || row.is_on(Channel::kTransfer);
  if (line.any(opening, role::kOwnAccount)) return is_moved || opening.end >= row.name.end;
  // TO HOLIDAY POT, EXAMPLE BANK SAVINGS.
  const std::size_t at = line.find(row.name, role::kOwnAccount | role::kOwnTransfer);
  if (at == row.name.end || (!is_moved && line.has(at, role::kPot))) return false;
  // A travel card's AUTO TOP UP is a fare.
  if (line.has(at, role::kOwnTransfer) && names_a_shop(row)) return false;
  const std::size_t next = line.after_phrase(at);
  const bool is_last =
      next >= row.name.end || (line.has(next, kBankRoles) && line.folded(next) != "BANK");
  return is_last && !holds_full_name(line, {row.name.begin, at}, false);
}

}  // namespace

std::optional<Identity> judge_own_money(const Description& row, Range opening) {
  if (row.shape.is_in ? is_card_being_paid(row, opening) : is_paying_a_card(row, opening)) {
    return transfer("Card payment");
  }
  if (is_own_transfer(row, opening) || is_topping_up(row)) return own_transfer(row);
  constexpr Roles kNotTheOwners = role::kWages | role::kEarnings | role::kFee | role::kInterest |
                                  role::kLoan | role::kMortgage | role::kReward;
  // Brokers are named after people, and a friend may have the same name.
  const bool is_namesake = row.is_on(Channel::kTransfer) && row.receiver.empty() &&
                           row.says(role::kRemark) && holds_full_name(row.line, row.name, true);
  if (row.channel <= Channel::kCard && !row.has_processor && !row.says(kNotTheOwners) &&
      !is_namesake && is_named_by(row, role::kBroker)) {
    return transfer("Savings or investment");
  }
  return std::nullopt;
}

Identity own_transfer(const Description& row) {
  return transfer(row.says(role::kEquity) ? "Owner's draw or contribution" : "Own transfer");
}

}  // namespace ledgerveil::enrich
