#include "enrich/flows/doubts.hpp"

#include <map>

namespace ledgerveil::enrich {
namespace {

constexpr int kMostDaysToMirror = 3;
// In minor units. Smaller amounts meet by chance too often, and matter too little.
constexpr Money kLeastMirrored = Money::from_minor(5'000);

// Nothing but the lack of other evidence makes it income or spend.
bool is_open(const Workings& work, Row row) {
  const Kind kind = work.meanings[row].kind;
  return work.chances[row] == TransferChance::kPossible && !work.is_ruled(row) &&
         (kind == Kind::kSpend || kind == Kind::kIncome) && !work.main_parts.contains(row);
}

bool is_unexplained(const Workings& work, Row row) {
  const Clue& clue = work.clue(row);
  if (!work.is_large(row) || clue.names_company || clue.channel == Channel::kCard) return false;
  if (clue.category == Category::kPeople) return !work.parties.is_holder_known;
  return clue.category == Category::kUncategorized;
}

}  // namespace

std::vector<Doubt> find_doubts(const Workings& work) {
  std::map<Row, DoubtReason> reasons;
  std::vector<Row> seekers;
  for (Row row = 0; row < work.size(); ++row) {
    if (!is_open(work, row)) continue;
    if (is_unexplained(work, row)) reasons[row] = DoubtReason::kUnexplained;
    if (work.entry(row).amount.abs() >= kLeastMirrored) seekers.push_back(row);
  }
  const auto mirrors = [&](Row row, Row other) {
    return work.entry(row).account != work.entry(other).account &&
           (is_open(work, other) ||
            (work.chances[other] >= TransferChance::kSure && work.meanings[other].is_external));
  };
  if (work.ledger.accounts.size() < 2) seekers.clear();
  for (const Match match :
       match_opposites(work, seekers, kMostDaysToMirror, kMostDaysToMirror, mirrors)) {
    reasons[match.seeker] = DoubtReason::kMirrored;
  }
  std::vector<Doubt> doubts;
  doubts.reserve(reasons.size());
  for (const auto& [row, reason] : reasons) doubts.push_back({row, reason});
  return doubts;
}

}  // namespace ledgerveil::enrich
