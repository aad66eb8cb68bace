#include "tools/support/parts.hpp"

#include <string>

namespace ledgerveil::tools {
namespace {

std::string columns_for(const Scope& scope, Detail detail) {
  if (scope.converts()) detail = Detail::kEverything;
  std::string columns = "amount_cents, kind";
  if (detail >= Detail::kMeaning) columns += ", id, category, is_external, is_doubtful";
  if (detail == Detail::kEverything) {
    columns += ", posted_date, merchant_norm, subcategory, account_id";
  }
  return scope.converts() ? columns + ", currency, part" : columns;
}

}  // namespace

Part::Part(const Scope& scope, const Filter& filter, Detail detail)
    : scope_(&scope), row_(select_parts(scope, filter, columns_for(scope, detail))) {}

bool Part::next() {
  if (!row_.step()) return false;
  kind_ = kind_at(row_, 1);
  return true;
}

Money Part::amount() const {
  const Money own = money_at(row_, 0);
  if (!scope_->converts()) return own;
  // Running sums are what is rounded, so that the parts add up to the transaction rounded once.
  Money before;
  if (const std::int64_t place = row_.integer(11); place > 1) {
    auto sum = scope_->view().query(
        "SELECT sum(amount_cents) FROM split_parts WHERE id = ?1 AND part < ?2", transaction(),
        place);
    sum.step();
    before = money_at(sum, 0);
  }
  const Currency currency = currency_at(row_, 10);
  return scope_->convert(before + own, currency, date()) -
         scope_->convert(before, currency, date());
}

}  // namespace ledgerveil::tools
