#include "enrich/flows/cards.hpp"

#include <set>
#include <vector>

namespace ledgerveil::enrich {
namespace {

bool is_bank_traffic(const Workings& work, Row row) {
  const Clue& clue = work.clue(row);
  if (work.entry(row).amount.is_in()) {
    if (clue.is_bare_payment) return false;
    return work.party(row).nature == Nature::kEmployer || clue.channel == Channel::kPeer ||
           clue.channel == Channel::kDeposit;
  }
  return clue.channel == Channel::kTransfer || clue.channel == Channel::kDirectDebit ||
         clue.transfer >= TransferChance::kSure;
}

void settle_bare_payments(Workings& work) {
  const std::vector<Row> payments = work.rows_where([&](Row row) {
    return work.clue(row).is_bare_payment && work.meanings[row].kind == Kind::kIncome &&
           !work.is_ruled(row);
  });
  if (payments.empty()) return;
  // A card's CSV seldom says that it is one. It has purchases and none of a bank account's traffic.
  std::set<vault::AccountId> with_purchases;
  std::set<vault::AccountId> with_traffic;
  for (Row row = 0; row < work.size(); ++row) {
    if (is_bank_traffic(work, row)) {
      with_traffic.insert(work.entry(row).account);
    } else if (work.entry(row).amount.is_out() && work.party(row).nature != Nature::kGeneric) {
      with_purchases.insert(work.entry(row).account);
    }
  }
  for (const Row row : payments) {
    const vault::AccountId account = work.entry(row).account;
    if (!with_purchases.contains(account) || with_traffic.contains(account)) continue;
    work.meanings[row] = kExternalTransfer;
    work.chances[row] = TransferChance::kSure;
  }
}

}  // namespace

void settle_card_credits(Workings& work) {
  std::vector<bool> was_paid(work.parties.all.size());
  for (Row row = 0; row < work.size(); ++row) {
    const bool is_purchase = work.entry(row).amount.is_out() &&
                             work.chances[row] == TransferChance::kNever &&
                             work.party(row).nature != Nature::kGeneric;
    if (is_purchase) was_paid[work.parties.of_entry[row]] = true;
  }
  for (Row row = 0; row < work.size(); ++row) {
    if (work.chances[row] != TransferChance::kPossible || !work.entry(row).amount.is_in() ||
        work.account(row).type != AccountType::kCard) {
      continue;
    }
    // Money back from a party that was paid is a refund, whatever else had that amount.
    const bool is_refund = was_paid[work.parties.of_entry[row]];
    work.chances[row] = is_refund ? TransferChance::kNever : TransferChance::kSure;
    if (!is_refund) work.meanings[row] = kExternalTransfer;
  }
  settle_bare_payments(work);
}

}  // namespace ledgerveil::enrich
