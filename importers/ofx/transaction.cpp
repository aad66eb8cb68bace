#include "importers/ofx/transaction.hpp"

#include <algorithm>
#include <cstdint>

#include "core/text.hpp"
#include "importers/format_words.hpp"
#include "importers/notation/names.hpp"
#include "importers/notation/numbers.hpp"
#include "importers/text/merchant_code.hpp"

namespace ledgerveil::importers::ofx {
namespace {

using text::equal_ignoring_case;

void keep_first(std::string_view& field, std::string_view value) {
  if (field.empty()) field = value;
}

}  // namespace

void Transaction::take(const Element& element) {
  const std::string_view value = element.value;
  is_blank_ = is_blank_ && value.empty();
  switch (element.tag) {
    case Tag::kAmount:
      runs_into_next_ = runs_into_next_ || !amount_.value.empty();
      amount_ = element;
      break;
    case Tag::kTotal:
      total_ = element;
      break;
    case Tag::kCommission:
      if (!value.empty()) commissions_.push_back(element);
      break;
    case Tag::kPosted:
      if (posted_.value.empty()) posted_ = element;
      break;
    case Tag::kPurchased:
      purchased_ = value;
      [[fallthrough]];
    case Tag::kOtherDate:
      if (other_date_.value.empty()) other_date_ = element;
      break;
    case Tag::kCurrency:
    case Tag::kOriginalCurrency:
      in_original_currency_ = element.tag == Tag::kOriginalCurrency;
      break;
    case Tag::kMerchantCode:
      row_.merchant_code = parse_merchant_code(value);
      break;
      // clang-format off
    case Tag::kType: keep_first(row_.type, value); break;
    case Tag::kId: keep_first(row_.id, value); break;
    case Tag::kName: keep_first(row_.name, value); break;
    case Tag::kLongName: keep_first(long_name_, value); break;
    case Tag::kMemo: keep_first(row_.memo, value); break;
    case Tag::kCheckNumber: keep_first(check_number_, value); break;
    case Tag::kCategory: keep_first(row_.bank_category, value); break;
    case Tag::kAccountId: keep_first(row_.counterparty_account, value); break;
    case Tag::kCorrectedId: keep_first(corrected_id_, value); break;
    case Tag::kCorrectAction: keep_first(correct_action_, value); break;
    case Tag::kCurrencyRate: if (!in_original_currency_) currency_rate_ = value; break;
    case Tag::kCurrencySymbol: if (!in_original_currency_) currency_symbol_ = value; break;
    default: break;
      // clang-format on
  }
}

// At a rate of one, the bank has converted the amount already.
bool Transaction::is_converted() const {
  return Decimal::parse(currency_rate_) == Decimal::parse("1");
}

std::optional<Currency> Transaction::own_currency(std::optional<Currency> usual) const {
  if (currency_symbol_.empty() || (usual && is_converted())) return std::nullopt;
  const std::optional<Currency> own = currency_of_unit(currency_symbol_);
  return own == usual ? std::nullopt : own;
}

std::optional<std::string> Transaction::unknown_currency() const {
  const std::string_view code = currency_symbol_;
  if (code.empty() || code == "$" || is_converted() || currency_of_unit(code)) return std::nullopt;
  // Only a unit from our own list may be quoted.
  if (!is_unsupported_unit(code)) return "CURSYM is not a known currency";
  return "CURSYM is " + text::upper_ascii(code) + ", which is not a known currency";
}

std::optional<Decimal> Transaction::commission(ValueReader& values) const {
  Decimal sum;
  for (const Element& charge : commissions_) {
    const std::optional<Decimal> amount = values.amount(charge.value, {}, charge.offset);
    if (!amount) return std::nullopt;
    sum += amount->abs();
  }
  return sum;
}

bool Transaction::is_only_a_trade(ValueReader& values) const {
  return opener_ == Tag::kTrade && commission(values) == Decimal();
}

void Transaction::add_investment_entry(Row row, Statement& statement, ValueReader& values,
                                       ReadingBuilder& builder) const {
  const std::optional<Decimal> charged = commission(values);
  if (!charged) return builder.bad_row(offset_, "COMMISSION or FEES is not an amount");
  const auto add = [&](Activity activity, std::string_view name, Decimal amount) {
    row.activity = activity;
    row.name = name;
    row.amount = amount;
    builder.add_row(statement, row);
  };
  if (opener_ != Tag::kTrade) {
    const auto total = values.amount(total_.value, statement.currency, total_.offset);
    if (!total) return builder.bad_row(offset_, "TOTAL is missing or is not an amount");
    if (opener_ == Tag::kExpense) return add(Activity::kFee, "Investment fee", -total->abs());
    // The total of a reinvestment is what the purchase cost, with either sign.
    add(Activity::kIncome, equal_ignoring_case(row.type, "INTEREST") ? "Interest" : "Dividend",
        opener_ == Tag::kReinvestment ? total->abs() : *total);
  }
  row.type = {};
  if (!charged->is_zero()) add(Activity::kFee, "Commission", -*charged);
}

Row Transaction::described_row() const {
  Row row = row_;
  // NAME is cut at 32 characters, and EXTDNAME is either the whole of it or more about the row.
  if (long_name_.starts_with(row.name)) {
    row.name = long_name_;
  } else {
    keep_first(row.memo, long_name_);
  }
  if (row.name.empty()) std::swap(row.name, row.memo);
  return row;
}

std::optional<Date> Transaction::read_date(ValueReader& values, ReadingBuilder& builder) const {
  if (!posted_.value.empty()) return values.date(posted_.value, posted_.offset);
  const std::optional<Date> other = year_first_date(other_date_.value);
  if (other) builder.warn("Some rows have no posting date, so their other date was used.");
  return other;
}

void Transaction::add_to(Statement& statement, ValueReader& values, ReadingBuilder& builder) const {
  if (runs_into_next_) return builder.bad_row(amount_.offset, "a transaction has a second TRNAMT");
  static const WordList balance_lines("ofx-balance-line");
  Row row = is_investment_entry(opener_) ? row_ : described_row();
  if (balance_lines.has(row.name)) return builder.leave_out("balance line");
  if (equal_ignoring_case(row.type, "HOLD")) return builder.leave_out("pending row");

  const std::optional<Date> date = read_date(values, builder);
  if (!date && is_investment_entry(opener_)) {
    return builder.bad_row(offset_, "DTTRADE is missing or is not a date");
  }
  if (!date && posted_.value.empty()) return builder.bad_row(offset_, "DTPOSTED is missing");
  if (!date) return builder.bad_row(posted_.offset, "DTPOSTED is not a date");
  row.date = *date;
  const int days_to_post =
      purchased_.empty() ? 0 : *date - year_first_date(purchased_).value_or(*date);
  if (days_to_post > 0 && days_to_post <= UINT8_MAX)
    row.days_to_post = static_cast<std::uint8_t>(days_to_post);
  if (is_investment_entry(opener_)) return add_investment_entry(row, statement, values, builder);
  if (!corrected_id_.empty() && equal_ignoring_case(correct_action_, "DELETE")) {
    const auto deleted = amount_.value.empty()
                             ? std::nullopt
                             : values.amount(amount_.value, statement.currency, amount_.offset);
    return statement.corrections.push_back(
        {corrected_id_, *date, std::nullopt, deleted.value_or(Decimal())});
  }
  if (amount_.value.empty()) return builder.bad_row(offset_, "TRNAMT is missing");
  const auto amount = values.amount(amount_.value, statement.currency, amount_.offset);
  if (!amount) return builder.bad_row(amount_.offset, "TRNAMT is not an amount");

  // Some banks mark every row as replacing itself.
  if (!corrected_id_.empty() && corrected_id_ != row.id &&
      equal_ignoring_case(correct_action_, "REPLACE")) {
    statement.corrections.push_back({corrected_id_, *date, statement.rows.size()});
  }
  // Often the number is all that tells one check from the next.
  if (equal_ignoring_case(row.type, "CHECK") || equal_ignoring_case(row.name, "CHECK")) {
    if (!text::contains(row.name, check_number_)) keep_first(row.memo, check_number_);
  }
  row.amount = *amount;
  builder.add_row(statement, row);
}

}  // namespace ledgerveil::importers::ofx
