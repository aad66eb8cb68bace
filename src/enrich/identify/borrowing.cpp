#include "enrich/identify/borrowing.hpp"

#include "enrich/identify/name_kind.hpp"

namespace ledgerveil::enrich {
namespace {

bool is_from_lender(const Description& row) {
  const auto brand = row.brand_at(row.name.begin);
  return brand && !brand->is_ambiguous &&
         (brand->trade.category == Category::kLoans || brand->trade.subcategory == "mortgage");
}

}  // namespace

bool is_loan_paid_out(const Description& row) {
  const Line& line = row.line;
  // A card's balance is moved to another card, or what was overpaid goes back to the bank.
  if (row.shape.account_type == AccountType::kCard)
    return line.has(0, role::kBorrowed) && !row.says(role::kFee);
  if (!row.says(role::kBorrowed | role::kPaidOut | role::kLoan) || row.channel >= Channel::kCard ||
      row.says(role::kRefund | role::kWages | role::kDividend) || line.has(0, role::kFee) ||
      line.has(0, role::kInterest)) {
    return false;
  }
  if (row.says(role::kBorrowed)) return !row.says(role::kFee) || row.shape.is_in;
  if (row.says(role::kFee | role::kInterest | role::kReward)) return false;
  if (row.says(role::kPaidOut))
    return row.says(role::kLoan | role::kMortgage) || is_from_lender(row);
  if (!row.shape.is_in || names_a_person(row)) return false;
  if (is_from_lender(row)) return true;
  // Whoever pays an invoice or repays a loan owed that money.
  if (row.says(role::kEarnings | role::kPaying | role::kRepaying)) return false;
  return names_no_one(row) || line.any(row.name, role::kBank | role::kIssuer | role::kLender);
}

}  // namespace ledgerveil::enrich
