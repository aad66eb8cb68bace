#include "enrich/flows/reversals.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <vector>

namespace ledgerveil::enrich {
namespace {

// Card schemes allow this long for a dispute, and banks this long to return a payment.
constexpr int kMostDaysToDispute = 120;
constexpr int kMostDaysToBounce = 10;
constexpr std::size_t kMostLinkedRowsTried = 64;

using Originals = std::map<Row, Row>;

bool is_sure_reversal(const Workings& work, Row row) {
  return work.clue(row).activity == Activity::kReversal;
}

bool may_be_reversal(const Workings& work, Row row) {
  const Clue& clue = work.clue(row);
  if (clue.undoes == Undoes::kNothing && clue.activity != Activity::kRefund) return false;
  const Meaning& meaning = work.meanings[row];
  // A refund that has found its purchase is settled, as is a move that has found its other leg.
  return !work.is_ruled(row) && (is_sure_reversal(work, row) ||
                                 (meaning.linked_id == 0 && meaning.kind != Kind::kTransfer));
}

// Among the rows that a file ties to a reversal, one of its amount, else one that counted.
void follow_links(const Workings& work, Originals& originals) {
  for (const auto& [link, rows] : linked_rows(work)) {
    for (const Row row : rows) {
      if (!may_be_reversal(work, row)) continue;
      int best = 0;
      for (const Row other : std::span(rows).first(std::min(rows.size(), kMostLinkedRowsTried))) {
        const bool is_opposite = work.entry(other).account == work.entry(row).account &&
                                 work.moved(other).is_in() != work.moved(row).is_in();
        if (!is_opposite || (other > row && may_be_reversal(work, other))) continue;
        const bool has_counted = work.meanings[other].kind != Kind::kTransfer &&
                                 work.clue(other).activity != Activity::kFee;
        const bool is_whole = work.moved(other) == -work.moved(row) && is_sure_reversal(work, row);
        const int fit = (is_whole ? 2 : 0) + (has_counted ? 1 : 0);
        if (fit > best) originals[row] = other;
        best = std::max(best, fit);
      }
    }
  }
}

// A bank's own words for a return may read as a name, but no brand's or person's does.
bool may_undo_another_partys(const Workings& work, Row row, Row other) {
  const bool is_recent = work.entry(row).date - work.entry(other).date <= kMostDaysToBounce;
  if (is_sure_reversal(work, row)) return is_recent || work.meanings[other].kind != Kind::kTransfer;
  const Nature nature = work.party(row).nature;
  const bool is_named =
      nature == Nature::kBrand || nature == Nature::kPerson || nature == Nature::kEmployer;
  return (is_recent || (work.has_cents(row) && work.meanings[other].kind == Kind::kSpend)) &&
         work.clue(row).undoes == Undoes::kAnyonesRecent &&
         (!is_named || work.party(other).nature == Nature::kGeneric);
}

void undo(Workings& work, Row row, Row original) {
  Meaning meaning = work.meanings[original];
  if (meaning.kind == Kind::kSpend) {
    meaning.kind = Kind::kRefund;
  } else if (meaning.kind == Kind::kRefund) {
    meaning.kind = Kind::kSpend;
  }
  meaning.linked_id = work.entry(original).id;
  work.meanings[row] = meaning;
  work.chances[row] = work.chances[original] = TransferChance::kNever;
}

}  // namespace

void settle_reversals(Workings& work) {
  std::vector<Row> seekers = work.rows_where([&](Row row) { return may_be_reversal(work, row); });
  if (seekers.empty()) return;
  Originals originals;
  follow_links(work, originals);
  std::vector<bool> is_undone(work.size());
  const auto seek = [&](auto fits) {
    std::erase_if(seekers, [&](Row row) { return originals.contains(row); });
    for (const auto& [row, original] : originals) is_undone[original] = true;
    const auto accepts = [&](Row row, Row other) {
      // Two reversals on one day must not each take the other for the original.
      return work.entry(other).account == work.entry(row).account && !is_undone[other] &&
             (other < row || !may_be_reversal(work, other)) && fits(row, other);
    };
    for (const auto [row, original] :
         match_opposites(work, seekers, kMostDaysToDispute, 0, accepts)) {
      originals[row] = original;
    }
  };
  seek([&](Row row, Row other) { return work.have_one_party(row, other); });
  seek([&](Row row, Row other) { return may_undo_another_partys(work, row, other); });
  // In the order of their dates, since a reversal can itself be reversed.
  for (const auto& [row, original] : originals) undo(work, row, original);
}

}  // namespace ledgerveil::enrich
