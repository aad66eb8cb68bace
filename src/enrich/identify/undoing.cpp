#include "enrich/identify/undoing.hpp"

#include <algorithm>

#include "enrich/identify/name_kind.hpp"

namespace ledgerveil::enrich {
namespace {

// NSF is both a fee and the reason for a return, and any other word for a fee makes the row one.
bool is_charge(const Description& row) {
  for (std::size_t at = 0; at < row.line.size(); ++at) {
    if (row.line.has(at, role::kFee) && !row.line.has(at, role::kUndone)) return true;
  }
  return row.type_roles.has(role::kFee) && !row.type_roles.has(role::kUndone);
}

// A payer may mention a return in a reference, and a shop may have the word in its name.
bool is_banks_reversal(const Description& row) {
  const Line& line = row.line;
  if (row.type_roles.has(role::kReversal)) return true;
  const std::size_t at = line.find(line.all(), role::kReversal);
  if (at == line.size()) return false;
  if (at < row.name.end && names_a_company(row)) return false;
  if (row.shape.is_in) return at <= std::max(row.name.end, line.memo_begin());
  if (row.is_on(Channel::kCard) || (at >= row.name.begin && at < row.name.end))
    return names_no_one(row);
  return at < row.name.begin || (at < line.memo_begin() && !row.is_on(Channel::kTransfer));
}

// On a credit card, a shop's credit can be nothing else.
bool is_shops_credit_on_card(const Description& row, const Identity& identity) {
  return row.shape.account_type == AccountType::kCard &&
         identity.party.nature != Nature::kGeneric &&
         (row.has_processor || row.is_on(Channel::kWallet) || names_a_shop(row) ||
          identity.clue.source == CategorySource::kMerchantCode ||
          lexicon::place_words_at_end(
              row.line.folded({row.name.begin + 1, row.line.memo_begin()})) > 0);
}

// CREDIT FROM EXAMPLE ON 01-03-2027: only a card's row gives the day at the till.
bool is_dated_credit(const Description& row) {
  const Line& line = row.line;
  return !row.is_bank_to_bank() && line.any({0, row.name.begin}, role::kFrom) &&
         line.has(row.name.end, role::kNumberLabel) && !row.says(role::kWages);
}

bool is_sure_refund(const Description& row, const Identity& identity) {
  const Nature nature = identity.party.nature;
  if (!row.shape.is_in || nature == Nature::kEmployer) return false;
  // After the bank's own word for a refund, two unknown words are a shop's name.
  const bool is_banks_word =
      row.is_on(Channel::kCard) || (row.line.has(0, role::kSureRefund) && row.may_be_at_till());
  if (nature == Nature::kPerson && !is_banks_word) return false;
  if (is_shops_credit_on_card(row, identity)) return true;
  // A debit card also receives winnings and a marketplace's payouts, but not from a plain shop.
  if ((row.is_on(Channel::kCard) || is_dated_credit(row)) && nature == Nature::kBrand &&
      !row.says(role::kMarketplace | role::kEarnings) &&
      is_one_of(identity.clue.category, {Category::kShopping, Category::kGroceries})) {
    return true;
  }
  // Tax comes back from wages that were never counted in gross, and expenses come from an employer.
  if (identity.clue.category == Category::kTaxes || row.is_on(Channel::kPeer) ||
      row.says(role::kTax | role::kWages | role::kExpenses) ||
      (names_a_person(row) && !is_banks_word)) {
    return false;
  }
  // Its drivers and couriers are paid onto their cards.
  const bool may_be_payout =
      row.says(role::kMarketplace) && identity.clue.category != Category::kShopping;
  if (may_be_payout) return row.says(role::kSureRefund);
  return row.says(role::kSureRefund) ||
         (row.says(role::kRefund) &&
          (row.channel >= Channel::kCard || (nature == Nature::kBrand && names_a_shop(row))));
}

}  // namespace

void note_undoing(const Description& row, Identity& identity) {
  Clue& clue = identity.clue;
  if (clue.activity == Activity::kReversal) clue.undoes = Undoes::kAnyonesRecent;
  if (clue.activity != Activity::kUnstated) return;
  const bool is_fee = row.says(role::kRefund | role::kUndone) && is_charge(row);
  if (is_fee && !row.shape.is_in) return;
  if (row.says(role::kUndone) && !is_fee && !row.says(role::kEarnings | role::kTax) &&
      (row.shape.is_in || !row.is_on(Channel::kCard) || names_no_one(row))) {
    clue.undoes = Undoes::kAnyonesRecent;
  } else if (row.says(role::kUndone) ||
             (row.says(role::kRefund) && identity.party.nature != Nature::kPerson)) {
    clue.undoes = Undoes::kItsPartys;
  }
  if (clue.transfer >= TransferChance::kSure) return;
  if (!is_fee && is_banks_reversal(row)) {
    clue.activity = Activity::kReversal;
  } else if (is_sure_refund(row, identity)) {
    clue.activity = Activity::kRefund;
  }
  if (clue.activity != Activity::kUnstated || row.says(role::kRefund))
    clue.transfer = TransferChance::kNever;
  if (clue.activity != Activity::kUnstated) clue.money_in = MoneyIn::kReturned;
}

}  // namespace ledgerveil::enrich
