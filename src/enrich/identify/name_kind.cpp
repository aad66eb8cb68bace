#include "enrich/identify/name_kind.hpp"

#include <algorithm>

#include "enrich/identify/bank_rows.hpp"
#include "enrich/identify/name_words.hpp"

namespace ledgerveil::enrich {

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

bool names_a_person(const Description& row) {
  const bool is_sent =
      row.is_on(Channel::kPeer) || (row.is_on(Channel::kTransfer) && row.receiver.empty());
  return (starts_with_listed_person(row.line, row.name) ||
          (is_sent && holds_full_name(row.line, row.name, false))) &&
         !row.brand_at(row.name.begin);
}

bool is_named_by(const Description& row, Roles roles) {
  const Line& line = row.line;
  if (!line.has(row.name.begin, roles)) return false;
  const Range rest{line.after_phrase(row.name.begin), row.name.end};
  if (rest.empty() || line.has(rest.begin, kBankRoles | role::kInvesting)) return true;
  const auto trade = lexicon::find_trade(line.folded({rest.begin, rest.begin + 1}));
  return trade ? !is_trading(trade->trade) : line.folded(rest.begin).size() <= 3;
}

bool names_no_one(const Description& row) {
  for (std::size_t at = row.name.begin; at < row.name.end; ++at) {
    if (!row.line.has(
            at, kBankRoles | role::kPaying | role::kCardWord | role::kInvesting | role::kLoan))
      return false;
  }
  return true;
}

bool names_a_company(const Description& row) {
  const lexicon::Words words = row.line.folded({row.name.begin + 1, row.name.end});
  return std::any_of(words.begin(), words.end(), lexicon::is_legal_form);
}

}  // namespace ledgerveil::enrich
