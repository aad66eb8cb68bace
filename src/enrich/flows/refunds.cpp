#include "enrich/flows/refunds.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace ledgerveil::enrich {
namespace {

constexpr int kMostDaysToReturn = 180;
constexpr std::size_t kMostPurchasesSearched = 64;

// One party's purchases in one currency.
class Purchases {
 public:
  void add(std::uint32_t index, Money size) {
    all_.push_back(index);
    balance_ += size;
  }
  void add_unexplained_credit(Money size) { balance_ -= size; }

  [[nodiscard]] bool exceed_credits() const { return !balance_.is_out(); }
  [[nodiscard]] std::uint32_t last() const { return all_.back(); }

  // The latest purchase of the same amount that is not yet refunded, else the latest that is
  // larger. Credits must come in the order of their dates.
  std::optional<std::uint32_t> take(const vault::Ledger& ledger, const vault::Entry& credit) {
    for (; seen_ < all_.size() && ledger.entries[all_[seen_]].date <= credit.date; ++seen_) {
      by_size_[ledger.entries[all_[seen_]].amount.abs()].push_back(all_[seen_]);
    }
    const auto is_recent = [&](std::uint32_t index) {
      return credit.date - ledger.entries[index].date <= kMostDaysToReturn;
    };
    if (std::vector<std::uint32_t>& same = by_size_[credit.amount];
        !same.empty() && is_recent(same.back())) {
      const std::uint32_t index = same.back();
      same.pop_back();
      return index;
    }
    for (std::size_t back = 1; back <= std::min(seen_, kMostPurchasesSearched); ++back) {
      const std::uint32_t index = all_[seen_ - back];
      if (is_recent(index) && ledger.entries[index].amount.abs() > credit.amount) return index;
    }
    return std::nullopt;
  }

 private:
  std::vector<std::uint32_t> all_;
  std::size_t seen_ = 0;
  std::map<Money, std::vector<std::uint32_t>> by_size_;
  Money balance_;
};

using PurchasesByParty = std::map<std::pair<std::uint32_t, Currency>, Purchases>;

// Only of parties from which money also came.
PurchasesByParty purchases_of(const Workings& work) {
  const vault::Ledger& ledger = work.ledger;
  const Parties& parties = work.parties;
  const std::vector<Meaning>& meanings = work.meanings;
  std::vector<bool> has_paid_in(parties.all.size());
  for (std::size_t index = 0; index < meanings.size(); ++index) {
    if (ledger.entries[index].amount.is_in()) has_paid_in[parties.of_entry[index]] = true;
  }
  PurchasesByParty purchases;
  for (std::uint32_t index = 0; index < meanings.size(); ++index) {
    const vault::Entry& entry = ledger.entries[index];
    const std::uint32_t party = parties.of_entry[index];
    if (has_paid_in[party] && entry.amount.is_out() && meanings[index].kind == Kind::kSpend &&
        work.clue(index).undoes != Undoes::kAnyonesRecent) {
      purchases[{party, ledger.account(entry.account).currency}].add(index, entry.amount.abs());
    }
  }
  for (std::size_t index = 0; index < meanings.size(); ++index) {
    const vault::Entry& entry = ledger.entries[index];
    if (meanings[index].kind != Kind::kIncome ||
        parties.clues[parties.clue_of_entry[index]].money_in != MoneyIn::kUnknown) {
      continue;
    }
    const auto found =
        purchases.find({parties.of_entry[index], ledger.account(entry.account).currency});
    if (found != purchases.end()) found->second.add_unexplained_credit(entry.amount);
  }
  return purchases;
}

bool is_refund(const Party& party, const Clue& clue, const Purchases& purchases) {
  if (party.nature == Nature::kPerson || party.nature == Nature::kEmployer) return false;
  if (clue.money_in != MoneyIn::kUnknown) return clue.money_in == MoneyIn::kReturned;
  // A lender's money is a loan, and a customer may also be a supplier.
  return clue.category != Category::kLoans && purchases.exceed_credits();
}

// A friend's repayment, which the owner has put under a category, is set against the latest
// purchase there of the same amount or of an even multiple, else against the latest that is larger.
std::optional<Row> shared_purchase(const Workings& work, Row repayment) {
  constexpr int kMostDaysToRepay = 60;
  constexpr Row kMostRowsSearched = 5'000;
  constexpr std::int64_t kMostShares = 8;
  const vault::Entry& credit = work.entry(repayment);
  std::optional<Row> larger;
  Row row = repayment;
  while (row + 1 < work.size() && row - repayment < kMostRowsSearched &&
         work.entry(row + 1).date == credit.date) {
    ++row;
  }
  for (++row; row-- > 0 && row + kMostRowsSearched > repayment;) {
    if (credit.date - work.entry(row).date > kMostDaysToRepay) break;
    const std::int64_t size = -work.entry(row).amount.minor();
    if (size < credit.amount.minor() ||
        work.meanings[row].category != work.meanings[repayment].category ||
        work.account(row).currency != work.account(repayment).currency) {
      continue;
    }
    if (size % credit.amount.minor() == 0 && size / credit.amount.minor() <= kMostShares)
      return row;
    if (!larger) larger = row;
  }
  return larger;
}

}  // namespace

void find_refunds(Workings& work) {
  PurchasesByParty by_party = purchases_of(work);
  for (Row row = 0; row < work.size(); ++row) {
    const vault::Entry& entry = work.entry(row);
    Meaning& meaning = work.meanings[row];
    if (!entry.amount.is_in() || meaning.kind == Kind::kTransfer) continue;
    const auto ruled = work.rulings.find(row);
    const Ruling ruling = ruled == work.rulings.end() ? Ruling{} : ruled->second;
    const auto found = by_party.find({work.parties.of_entry[row], work.account(row).currency});
    if (meaning.kind == Kind::kRefund && !ruling.category.empty() &&
        (found == by_party.end() || work.clue(row).money_in == MoneyIn::kEarned)) {
      if (const auto shared = shared_purchase(work, row))
        meaning.linked_id = work.entry(*shared).id;
      continue;
    }
    if (found == by_party.end()) continue;
    Purchases& purchases = found->second;

    const bool is_settled = ruling.kind || is_built_in_category(ruling.category);
    if (!is_settled && is_refund(work.party(row), work.clue(row), purchases)) {
      meaning.kind = Kind::kRefund;
    }
    if (meaning.kind != Kind::kRefund) continue;

    const std::optional<Row> purchase = purchases.take(work.ledger, entry);
    if (purchase) meaning.linked_id = work.entry(*purchase).id;
    if (!ruling.category.empty() || work.clue(row).activity == Activity::kFee) continue;
    const Meaning& undone = work.meanings[purchase.value_or(purchases.last())];
    meaning.category = undone.category;
    meaning.subcategory = undone.subcategory;
    meaning.source = undone.source;
  }
}

}  // namespace ledgerveil::enrich
