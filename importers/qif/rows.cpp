#include "importers/qif/rows.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "importers/format_words.hpp"
#include "importers/parts.hpp"

namespace ledgerveil::importers::qif {
namespace {

// "[Savings]/Holiday" names the account Savings.
std::string_view transfer_account(std::string_view category) {
  return category.starts_with('[') ? category.substr(1, category.find(']') - 1) : "";
}

// Quicken and Money write a register's first balance as a transfer from the account to itself.
bool is_opening_balance(const Record& record, std::string_view account_name) {
  static const WordList payees("qif-opening");
  const std::string_view other = transfer_account(record.category);
  if (!account_name.empty() && !other.empty()) return other == account_name;
  return payees.has(record.payee);
}

}  // namespace

RowMaker::RowMaker(std::span<const Register> registers, const Notation& notation,
                   ReadingBuilder& builder)
    : notation_(notation), builder_(builder) {
  for (const Register& one : registers) {
    if (one.type == AccountType::kLoan) loans_.insert(one.account_name);
  }
}

void RowMaker::add(const Record& record, Statement& statement) {
  const std::optional<Date> date = notation_.date(record.date);
  if (!date) {
    return builder_.bad_row(record.date.empty() ? record.offset : builder_.offset_of(record.date),
                            "the date (D) is missing or is not a date");
  }
  Row row = {.date = *date, .name = record.payee, .memo = record.memo};
  if (row.name.empty()) std::swap(row.name, row.memo);
  if (std::none_of(record.number.begin(), record.number.end(), text::is_digit)) {
    row.type = record.number;
  }
  if (statement.account_type == AccountType::kInvestment &&
      !text::equal_ignoring_case(record.number, "Cash")) {
    return add_action(record, row, statement);
  }
  const std::optional<Decimal> amount = notation_.amount(record.amount);
  if (!amount) return refuse_amount(record);
  row.amount = *amount;
  if (statement.account_type == AccountType::kInvestment) row.type = {};
  if (!is_opening_balance(record, statement.account_number)) return add_row(record, row, statement);
  builder_.leave_out("balance line");
  if (statement.rows.empty() && !statement.opening) statement.opening = {*date, *amount};
  if (statement.account_number.empty())
    statement.account_number = transfer_account(record.category);
}

// A payment to a loan is spend, though Quicken writes it as a transfer.
Part RowMaker::share_of(std::string_view category, Decimal amount) const {
  const std::string_view account = transfer_account(category);
  if (account.empty()) return {0, amount, Activity::kUnstated, category};
  if (amount.is_negative() && loans_.contains(account)) {
    return {0, amount, Activity::kUnstated, "Loan"};
  }
  return {0, amount, Activity::kTransfer, "Transfer"};
}

void RowMaker::add_row(const Record& record, Row row, Statement& statement) {
  std::vector<Part> parts;
  for (const Split& split : record.splits) {
    // What the readable lines leave of the total becomes a part too.
    const std::optional<Decimal> amount = notation_.amount(split.amount);
    if (amount) parts.push_back(share_of(split.category, *amount));
  }
  // Beside splits, L only repeats the first of them.
  if (parts.empty()) {
    const Part whole = share_of(record.category, row.amount);
    row.activity = whole.activity;
    row.bank_category = whole.bank_category;
    row.counterparty_account = transfer_account(record.category);
  }
  builder_.add_row(statement, row);
  if (!parts.empty()) divide_last_row(statement, std::move(parts));
}

// The action gives the direction. A trade is no row, since it is neither spend nor income.
void RowMaker::add_action(const Record& record, Row row, Statement& statement) {
  static const ActivityCodes actions("qif");
  row.activity = actions.of(record.number);
  if (row.activity == Activity::kUnstated) {
    builder_.leave_out("trade");
  } else {
    const std::optional<Decimal> size = notation_.amount(record.amount);
    if (!size) return refuse_amount(record);
    const bool is_out = row.activity == Activity::kFee || row.activity == Activity::kPayout;
    row.amount = is_out ? -size->abs() : *size;
    row.counterparty_account = transfer_account(record.category);
    if (row.name.empty()) row.name = row.type;
    builder_.add_row(statement, row);
  }
  const Decimal commission = notation_.amount(record.commission).value_or(Decimal()).abs();
  if (commission.is_zero()) return;
  builder_.add_row(
      statement,
      {.date = row.date, .activity = Activity::kFee, .amount = -commission, .name = "Commission"});
}

void RowMaker::refuse_amount(const Record& record) {
  builder_.bad_row(record.amount.empty() ? record.offset : builder_.offset_of(record.amount),
                   "the amount (T) is missing or is not an amount");
}

}  // namespace ledgerveil::importers::qif
