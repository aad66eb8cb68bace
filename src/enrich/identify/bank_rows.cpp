#include "enrich/identify/bank_rows.hpp"

#include <algorithm>
#include <string>

#include "core/text.hpp"
#include "enrich/identify/borrowing.hpp"
#include "enrich/identify/category_clue.hpp"
#include "enrich/identify/investing.hpp"
#include "enrich/identify/name_kind.hpp"
#include "enrich/identify/own_money.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr std::string_view kAnyFee = "Bank fee";

// The words from the start that are all the bank's own.
Range bank_words(const Description& row) {
  const Line& line = row.line;
  // Behind a wallet, or a name of any kind, the memo is someone else's text.
  const std::size_t limit = row.channel > Channel::kCard ? line.memo_begin() : line.size();
  std::size_t end = 0;
  while (end < limit && (line.has(end, kBankRoles) || line.is(end, Form::kNumber))) ++end;
  // Another bank's name may come first: NON-EXAMPLE ATM FEE.
  const std::size_t cash = line.find({end, line.memo_begin()}, role::kAtm);
  if (cash < line.memo_begin() && !line.any({0, end}, role::kCash | role::kFee | role::kCard) &&
      row.channel <= Channel::kCard) {
    return {cash, line.memo_begin()};
  }
  if (row.name.begin < end) {
    // CHARGE POINT only looks like a fee.
    const auto brand = row.brand_at(row.name.begin);
    if (brand && !brand->is_ambiguous && row.name.begin + brand->word_count > end) {
      end = row.name.begin;
    }
  }
  return {0, end};
}

Identity by_type(std::string_view phrase, Category category) {
  return generic_identity(phrase, {category, {}, CategorySource::kTransactionType});
}

Identity earnings(std::string_view phrase) {
  Identity identity = by_type(phrase, Category::kIncome);
  identity.clue.money_in = MoneyIn::kEarned;
  return identity;
}

std::string_view fee_phrase(const Line& line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view label = line.has(at, role::kFee) ? line[at].phrase->label : "";
    if (!label.empty() && label != kAnyFee) return label;
  }
  return line.any(line.all(), role::kCash) ? "Cash machine fee" : kAnyFee;
}

// One such word may as well open a shop's name, or say what a customer is paying for.
bool opens_with(const Description& row, Range opening, Roles roles) {
  const std::size_t at = row.line.find(opening, roles);
  if (at == opening.end) return false;
  const std::size_t next = row.line.after_phrase(at);
  // FROM BONUS SAVER and FROM INTEREST CHECKING name accounts.
  if (roles.has(role::kInterest | role::kReward) && row.line.has(next, role::kOwnAccount) &&
      row.line.any({0, at}, role::kLink | role::kInternal)) {
    return false;
  }
  if (at != row.name.begin || next > at + 1 || row.name.end <= opening.end) return true;
  if (row.has_processor || row.channel > Channel::kCard) return false;
  if (roles == role::kCash && row.line.any({next, row.line.size()}, role::kCash)) return true;
  const auto trade = lexicon::find_trade(row.line.folded({next, row.name.end}));
  // CASH and the bank that owns the machine, but not CASH AND CARRY.
  if (row.line.has(at, role::kBareCash))
    return row.name.size() == 2 && !trade && !row.is_on(Channel::kTransfer);
  return !trade || trade->is_weak || !row.is_on(Channel::kCard);
}

// EASY SAVER INTEREST is what the account earned, and no transfer from it.
bool follows_account_name(const Description& row, Roles roles) {
  const Line& line = row.line;
  return row.shape.is_in && row.channel < Channel::kCard && row.name.size() > 1 &&
         line.has(row.name.end - 1, roles) && !line.any({0, row.name.begin}, role::kInternal) &&
         line.any(row.name, role::kOwnAccount | role::kOwnTransfer | role::kBroker);
}

// A type that says only "Cash" may mean that the money was not borrowed. A machine may well stand
// in a supermarket or at a filling station, but not at any other brand.
bool is_only_typed_as_cash(const Description& row) {
  if (!row.type_roles.has(role::kBareCash) || text::contains(row.shape.type, " ") ||
      row.text_roles.has(role::kCash))
    return false;
  if (row.shape.account_type == AccountType::kInvestment || row.is_bank_to_bank() ||
      row.says(role::kWages))
    return true;
  const auto brand = row.brand_at(row.name.begin);
  return brand && !brand->is_ambiguous && is_trading(brand->trade) &&
         !is_one_of(brand->trade.category, {Category::kGroceries, Category::kTransport});
}

Identity charge(const Description& row, bool is_interest) {
  Identity identity =
      by_type(is_interest ? "Interest charged" : fee_phrase(row.line), Category::kFees);
  identity.clue.money_in = MoneyIn::kReturned;
  return identity;
}

std::optional<Identity> charge_or_cash(const Description& row, Range opening) {
  const bool is_in = row.shape.is_in;
  const auto is = [&](Roles roles) {
    return row.type_roles.has(roles) || opens_with(row, opening, roles);
  };
  const bool is_undone = is_in && row.says(role::kRefund);
  if (follows_account_name(row, role::kReward)) return earnings("Reward");
  const bool is_from_bank = row.line.has(row.name.begin, role::kBank) && row.name.size() <= 2 &&
                            row.says(role::kInterest) && !row.says(role::kInternal);
  const bool is_on_card =
      row.shape.account_type == AccountType::kCard && is_in && !is_undone && !names_a_shop(row);
  if (follows_account_name(row, role::kInterest) ||
      ((is(role::kInterest) || is_from_bank || (is_on_card && row.says(role::kInterest))) &&
       is_in && !is_undone))
    return earnings("Interest earned");
  const bool is_fee = is(role::kFee) && (!is_in || is_undone || opening.end >= row.line.size());
  if (is(role::kInterest) || is_fee) return charge(row, is(role::kInterest));
  // Some banks give every use of a card the type of a cash machine.
  const bool is_purchase = row.line.any({0, row.name.begin}, role::kCard | role::kProcessor) &&
                           !row.line.any(row.line.all(), role::kCash);
  if (is(role::kCash) && !is_purchase && !is_only_typed_as_cash(row)) {
    if (is_in && !is_undone) return earnings("Cash deposit");
    Identity identity = by_type("Cash withdrawal", Category::kCash);
    identity.clue.money_in = MoneyIn::kReturned;
    return identity;
  }
  if (is_in &&
      (opens_with(row, opening, role::kReward) || (is_on_card && row.says(role::kReward)))) {
    return earnings("Reward");
  }
  return std::nullopt;
}

std::optional<Identity> payout(const Description& row) {
  const Line& line = row.line;
  if (row.shape.account_type == AccountType::kCard) return std::nullopt;
  const auto any_charge = [] { return by_type("Card processing fee", Category::kFees); };
  if (!row.shape.is_in && row.says(role::kTakingsFee) && row.channel < Channel::kCard)
    return any_charge();
  // A bank's own name for its card service may come first: BANKCARD DES:MTOT DEP.
  const std::size_t end =
      line.has(row.name.begin, role::kCardBill) ? line.size() : row.name.begin + 1;
  const std::size_t at = line.find({0, end}, role::kPayout);
  if (at == end || row.says(role::kRefund | role::kWages)) return std::nullopt;
  // A refund at a shop that takes cards through the same company.
  if (line.follows(line.after_phrase(at), Gap::kStar) || row.is_on(Channel::kPeer))
    return std::nullopt;
  if (row.shape.is_in) return earnings(line[at].phrase->label);
  // It takes its charges by ACH, and may also sell a subscription under its own name.
  const bool is_charge = !row.receiver.empty() && !row.brand_at(at);
  if (!is_charge) return std::nullopt;
  // Each company's charges are a bill of their own.
  constexpr std::string_view kPayoutNoun = "payout";
  std::string_view company = line[at].phrase->label;
  if (!company.ends_with(kPayoutNoun)) return any_charge();
  company.remove_suffix(kPayoutNoun.size());
  return by_type(std::string(company) + "fees", Category::kFees);
}

}  // namespace

std::optional<Identity> judge_as(const Description& row, Activity activity) {
  const auto as = [activity](Identity identity) {
    identity.clue.activity = activity;
    return identity;
  };
  const auto alone = [activity](std::string_view phrase) {
    return transfer_identity(phrase, activity, TransferChance::kSureAlone);
  };
  const auto within_account = [activity](std::string_view phrase) {
    return transfer_identity(phrase, activity, TransferChance::kNever);
  };
  const bool is_in_wallet = row.shape.account_type == AccountType::kWallet;
  switch (activity) {
    case Activity::kFunding:
    case Activity::kPayout:
      return alone(is_in_wallet ? "Wallet transfer" : "Own transfer");
    case Activity::kConversion:
      return alone("Currency exchange");
    case Activity::kTransfer:
      return row.shape.account_type == AccountType::kCard
                 ? transfer_identity("Card payment", activity)
                 : alone("Own transfer");
    case Activity::kHold:
      return within_account("Hold");
    case Activity::kTrade:
      return within_account("Trade");
    case Activity::kFee:
      return as(charge(row, row.says(role::kInterest)));
    case Activity::kIncome:
      if (is_in_wallet && !row.type_roles.has(role::kInterest | role::kDividend) &&
          !row.line.has(0, role::kInterest)) {
        return row.line.has(0, role::kPayout) ? std::optional(as(earnings("Sale"))) : std::nullopt;
      }
      if (row.says(role::kInterest)) return as(earnings("Interest earned"));
      if (row.says(role::kDividend) || row.shape.account_type == AccountType::kInvestment) {
        return as(earnings("Investment income"));
      }
      return std::nullopt;
    default:
      return std::nullopt;
  }
}

std::optional<Identity> judge_bank_row(const Description& row) {
  const Activity stated = row.shape.activity;
  if (stated == Activity::kPurchase && is_invested(row) && !row.name.empty()) {
    return transfer_identity("Savings or investment", Activity::kTransfer);
  }
  if (stated != Activity::kUnstated) return judge_as(row, stated);
  if (auto pot = judge_pot(row)) return pot;
  if (auto security = judge_security(row)) return security;
  if (is_loan_paid_out(row) && row.shape.is_in != (row.shape.account_type == AccountType::kCard)) {
    return transfer_identity("Loan paid out", Activity::kTransfer,
                             row.shape.is_in ? TransferChance::kSureAlone : TransferChance::kSure);
  }
  if (auto takings = payout(row)) return takings;
  const Range opening = bank_words(row);
  if (auto identity = charge_or_cash(row, opening)) return identity;
  if (row.shape.account_type == AccountType::kLoan) {
    return transfer_identity("Loan account entry", Activity::kUnstated);
  }
  return judge_own_money(row, opening);
}

Identity judge_nameless(const Description& row) {
  const bool is_in = row.shape.is_in;
  if (row.says(role::kWages)) {
    Identity wages = is_in ? earnings("Wages") : by_type("Payroll", Category::kPayroll);
    const std::size_t words = row.line.size();
    wages.is_known_by_number = !is_in && words > 2 && row.line.has(words - 2, role::kPayeeLabel);
    return wages;
  }
  std::string_view phrase = row.carrier;
  if (phrase.empty() && (row.says(role::kUndone) || row.shape.activity == Activity::kReversal))
    phrase = "Reversal";
  if (phrase.empty() && row.is_on(Channel::kTransfer)) phrase = "Bank transfer";
  if (phrase.empty() && row.is_on(Channel::kDirectDebit)) phrase = "Direct debit";
  if (phrase.empty() && row.is_on(Channel::kCard)) phrase = "Card purchase";
  Identity identity = generic_identity(phrase.empty() ? "No description" : phrase,
                                       category_clue(row, std::nullopt, std::nullopt));
  if (row.is_on(Channel::kPeer)) identity.clue = {Category::kPeople, {}, CategorySource::kPattern};
  const bool is_purchase = row.shape.account_type == AccountType::kCard && !is_in;
  identity.clue.transfer = is_purchase ? TransferChance::kNever : TransferChance::kPossible;
  const bool is_undone = row.says(role::kRefund) || row.is_on(Channel::kCard);
  identity.clue.money_in = is_undone ? MoneyIn::kReturned : MoneyIn::kEarned;
  const bool is_addressed = row.is_on(Channel::kPeer) && row.says(role::kLink);
  identity.is_known_by_number = row.name.empty() && !row.is_on(Channel::kWallet) &&
                                (is_addressed || row.shape.has_counterparty_account);
  return identity;
}

}  // namespace ledgerveil::enrich
