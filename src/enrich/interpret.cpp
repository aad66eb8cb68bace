#include <algorithm>
#include <utility>

#include "enrich/enrich.hpp"
#include "enrich/flows/cards.hpp"
#include "enrich/flows/conversions.hpp"
#include "enrich/flows/doubts.hpp"
#include "enrich/flows/first_reading.hpp"
#include "enrich/flows/loans.hpp"
#include "enrich/flows/refunds.hpp"
#include "enrich/flows/reversals.hpp"
#include "enrich/flows/transfers.hpp"
#include "enrich/flows/wallets.hpp"

namespace ledgerveil::enrich {
namespace {

void settle_wallets(Workings& work) {
  const auto may_move = [&](Row row) {
    return !work.is_ruled(row) || work.meanings[row].kind == Kind::kTransfer;
  };
  for (const auto [bank, wallet, is_other_leg] : match_wallets(work.ledger)) {
    if (!may_move(bank)) continue;
    work.move_to(bank, wallet);
    if (is_other_leg && may_move(wallet)) work.move_to(wallet, bank);
  }
}

}  // namespace

std::string_view name_of(DoubtReason reason) {
  return reason == DoubtReason::kMirrored ? "mirrored" : "unexplained";
}

Meanings interpret(const vault::Ledger& ledger, const Parties& parties, const Rulings& rulings) {
  // The best evidence goes first, so that a weak match cannot take a row from a strong one.
  Workings work = read_each_row(ledger, parties, rulings);
  settle_wallets(work);
  const std::vector<Row> loan_rows = settle_loans(work);
  settle_card_credits(work);
  const std::vector<Match> likely_conversions = pair_conversions(work);
  pair_transfers(work);
  pair_if_free(work, likely_conversions);
  match_loans_by_amount(work, loan_rows);
  find_refunds(work);
  settle_reversals(work);

  Meanings meanings{.doubts = find_doubts(work)};
  for (const auto& [row, main] : work.main_parts) {
    const bool is_on_loan = std::binary_search(loan_rows.begin(), loan_rows.end(), row);
    if (!is_on_loan || work.is_ruled(row)) meanings.parts[row] = parts_of_row(work, row);
  }
  meanings.of_entry = std::move(work.meanings);
  for (const auto& [row, parts] : meanings.parts) {
    const auto is_smaller = [](const Part& left, const Part& right) {
      return left.amount.abs() < right.amount.abs();
    };
    meanings.of_entry[row] = std::max_element(parts.begin(), parts.end(), is_smaller)->meaning;
  }
  return meanings;
}

}  // namespace ledgerveil::enrich
