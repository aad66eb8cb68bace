#include "importers/ofx/draft.hpp"

#include <string>
#include <utility>

#include "core/text.hpp"
#include "importers/format_words.hpp"
#include "importers/ofx/signs.hpp"

namespace ledgerveil::importers::ofx {
namespace {

AccountType type_opened_by(Tag opener) {
  if (opener == Tag::kCardStatement) return AccountType::kCard;
  if (opener == Tag::kInvestmentStatement) return AccountType::kInvestment;
  return opener == Tag::kLoanStatement ? AccountType::kLoan : AccountType::kUnknown;
}

AccountType type_named(std::string_view written) {
  const std::string name = text::upper_ascii(written);
  if (name == "CHECKING" || name == "CMA") return AccountType::kChecking;
  if (name.starts_with("SAVING") || name == "MONEYMRKT" || name == "CD")
    return AccountType::kSavings;
  if (WordList("ofx-loan").has(name)) return AccountType::kLoan;
  // CREDITLINE is what banks call a card in a bank statement, and it is spent from like one.
  return name.starts_with("CREDIT") ? AccountType::kCard : AccountType::kUnknown;
}

}  // namespace

Draft::Draft(Tag opener, ValueReader& values, ReadingBuilder& builder)
    : values_(values), builder_(builder), section_(opener) {
  statement_.account_type = type_opened_by(opener);
}

void Draft::take(const Element& element) {
  switch (element.tag) {
    case Tag::kCardAccountFrom:
      statement_.account_type = AccountType::kCard;
      [[fallthrough]];
    case Tag::kAccountFrom:
    case Tag::kAccountTo:
    case Tag::kLedgerBalance:
    case Tag::kOtherBalance:
      section_ = element.closes ? Tag::kOther : element.tag;
      break;
    case Tag::kList:
      has_list_ = true;
      break;
    default:
      if (!element.value.empty()) take_value(element);
  }
}

void Draft::take_value(const Element& element) {
  const auto keep_own = [&](std::string& field) {
    if (section_ != Tag::kAccountTo && field.empty()) field = element.value;
  };
  switch (element.tag) {
    case Tag::kDefaultCurrency:
      statement_.currency = Currency::parse(element.value);
      if (!statement_.currency) builder_.warn("CURDEF is not a known currency, and was ignored.");
      break;
    case Tag::kBankId:
      keep_own(statement_.bank_id);
      break;
    case Tag::kAccountId:
      keep_own(statement_.account_number);
      break;
    case Tag::kAccountType:
      if (section_ == Tag::kAccountTo || statement_.account_type != AccountType::kUnknown) break;
      statement_.account_type = type_named(element.value);
      break;
    case Tag::kStart:
    case Tag::kEnd:
      widen_dates(element);
      break;
    case Tag::kBalanceAmount:
      if (section_ == Tag::kLedgerBalance) balance_ = element;
      break;
    case Tag::kCash:
      // Trades move the cash too, so with any left out it would not be the balance of these rows.
      if (!has_trades_) balance_ = element;
      break;
    case Tag::kAsOf:
      if (section_ == Tag::kLedgerBalance || section_ == Tag::kInvestmentStatement) {
        balance_date_ = element.value;
      }
      break;
    default:
      break;
  }
}

// A statement may have several lists. An investment summary after them has dates of its own.
void Draft::widen_dates(const Element& element) {
  const bool is_start = element.tag == Tag::kStart;
  std::string_view& date = is_start ? dates_.start : dates_.end;
  const bool wider = is_start ? element.value < date : element.value > date;
  if (date.empty() || (wider && statement_.account_type != AccountType::kInvestment)) {
    date = element.value;
  }
}

void Draft::add(const Transaction& transaction) {
  has_list_ = true;
  if (transaction.moves_securities()) {
    has_trades_ = true;
    builder_.leave_out("trade");
  }
  if (transaction.is_only_a_trade(values_)) return;
  if (const auto unknown = transaction.unknown_currency()) {
    return builder_.bad_row(transaction.offset(), *unknown);
  }
  const std::optional<Currency> own = transaction.own_currency(statement_.currency);
  if (own && !statement_.currency && statement_.rows.empty()) statement_.currency = own;
  Statement& target = own && own != statement_.currency ? foreign_[*own] : statement_;
  if (own) target.currency = own;
  transaction.add_to(target, values_, builder_);
}

void Draft::forget_totals() {
  dates_ = {};
  balance_ = {};
}

void Draft::read_balance() {
  const std::optional<Date> date = year_first_date(balance_date_);
  if (!date || balance_.value.empty()) return;
  const auto amount = values_.amount(balance_.value, statement_.currency, balance_.offset);
  if (!amount) return builder_.warn("The balance is not an amount, and was ignored.");
  statement_.closing = {*date, *amount};
}

void Draft::finish(std::string_view downloaded) && {
  read_balance();
  dates_.downloaded = downloaded;
  const auto hand_over = [&](Statement& statement) {
    statement.period = covered_period(statement, dates_);
    settle_signs(statement, builder_);
    if (statement.account_type == AccountType::kCard && statement.closing &&
        statement.closing->amount > Decimal()) {
      builder_.warn(
          "The card's balance is positive in the file, which means that nothing is owed.");
    }
    builder_.add_statement(std::move(statement));
  };
  for (auto& [currency, statement] : foreign_) {
    statement.account_number = statement_.account_number;
    statement.bank_id = statement_.bank_id;
    statement.account_type = statement_.account_type;
  }
  const bool says_anything = !statement_.rows.empty() || !statement_.corrections.empty() ||
                             !statement_.account_number.empty();
  if (says_anything) hand_over(statement_);
  for (auto& [currency, statement] : foreign_) {
    builder_.warn("Some rows are in another currency than their account, and were kept in it.");
    hand_over(statement);
  }
}

}  // namespace ledgerveil::importers::ofx
