#include "enrich/identify/investing.hpp"

#include "enrich/identify/bank_rows.hpp"
#include "enrich/identify/name_kind.hpp"
#include "enrich/identify/name_words.hpp"
#include "enrich/identify/own_money.hpp"

namespace ledgerveil::enrich {
namespace {

constexpr Roles kNotTheOwners = role::kWages | role::kEarnings | role::kFee | role::kInterest |
                                role::kLoan | role::kMortgage | role::kReward | role::kTax;

bool is_with_broker(const Description& row) {
  const Line& line = row.line;
  if (row.channel > Channel::kCard || row.has_processor || !is_named_by(row, role::kBroker) ||
      row.says(kNotTheOwners | role::kSubscription)) {
    return false;
  }
  // VANGUARD CLEANING is some other business.
  const std::size_t next = line.after_phrase(row.name.begin);
  if (next < row.name.end && !line.has(next, kBankRoles | role::kInvesting | role::kLender) &&
      !lexicon::is_legal_form(line.folded(next)) &&
      lexicon::find_trade(line.folded({next, next + 1}))) {
    return false;
  }
  // A bar may be called KRAKEN, and an exchange's row on a card says more than that.
  if (line.has(row.name.begin, role::kNamesake)) {
    return line.has(next, role::kInvesting) || (next >= row.name.end && !row.may_be_at_till());
  }
  // Brokers are named after people, and a friend may have the same name.
  return !(row.is_on(Channel::kTransfer) && row.receiver.empty() && row.says(role::kRemark) &&
           holds_full_name(line, row.name, true));
}

// What enters or leaves an account for securities without naming anyone is the owner's.
bool is_funding_investments(const Description& row) {
  if (row.shape.account_type != AccountType::kInvestment || row.channel >= Channel::kCard ||
      row.says(kNotTheOwners | role::kRefund)) {
    return false;
  }
  const bool is_check = row.is_on(Channel::kTransfer) && !row.carrier.empty();
  const bool is_moved = row.says(role::kInternal | role::kDeposit) && row.shape.is_in;
  return !is_check && (names_no_one(row) || (is_moved && !names_a_shop(row)));
}

}  // namespace

std::optional<Identity> judge_security(const Description& row) {
  const Line& line = row.line;
  const bool is_at_broker = row.shape.account_type == AccountType::kInvestment;
  if (!is_at_broker && !row.says(role::kTrade | role::kDividend)) return std::nullopt;
  if (row.channel >= Channel::kCard && !row.type_roles.has(role::kTrade)) return std::nullopt;
  // A fund's name may speak of dividends, and a shop's of buying.
  const bool is_order =
      row.type_roles.has(role::kOrder) ||
      (row.says(role::kTrade) ? row.says(role::kOrder) : line.has(0, role::kOrder));
  const bool is_called_dividend =
      row.type_roles.has(role::kDividend) || line.has(0, role::kDividend);
  if (row.shape.is_in && row.says(role::kDividend) && (is_called_dividend || !is_order)) {
    const bool names_security =
        is_at_broker || row.says(role::kTrade) || row.type_roles.has(role::kDividend);
    return names_security ? judge_as(row, Activity::kIncome) : std::nullopt;
  }
  constexpr Roles kNoTrade = role::kFee | role::kTax | role::kInterest;
  const bool is_trade = is_order ? !row.type_roles.has(kNoTrade) && !line.has(0, kNoTrade)
                                 : row.says(role::kTrade) && !row.says(kNoTrade | role::kWages);
  return is_trade && (is_at_broker || row.says(role::kTrade)) ? judge_as(row, Activity::kTrade)
                                                              : std::nullopt;
}

bool is_invested(const Description& row) {
  return is_with_broker(row) || is_funding_investments(row);
}

}  // namespace ledgerveil::enrich
