

#include <cstdlib>
#include <map>
#include <tuple>

#include "vault/merge/same_text.hpp"
#include "vault/merge/superseded.hpp"

namespace ledgerveil::vault {
namespace {

constexpr int kFarthestDays = 92;
constexpr int kMostCandidates = 64;

class Resolver {
 public:
  explicit Resolver(const BankRecords& records) : records_(records) {
    for (const auto& [account, sightings] : records.sightings) {
      for (const Sighting& row : sightings) {
        if (row.id_hash != 0) by_id_.emplace(Key{account, row.id_hash, row.date}, &row);
        by_place_.emplace(std::pair(row.transaction, row.statement), &row);
      }
    }
  }

  // The transaction that `correction` withdraws, or 0.
  [[nodiscard]] TransactionId target_of(const BankCorrection& correction) const {
    const AccountId account = records_.statements.at(correction.statement).account;
    const Sighting* replacement = replacement_of(correction);
    const Key last = {account, correction.corrected, correction.date + kFarthestDays};
    auto next =
        by_id_.lower_bound({account, correction.corrected, correction.date - kFarthestDays});

    const Sighting* nearest = nullptr;
    const auto distance = [&](const Sighting& row) { return std::abs(row.date - correction.date); };
    for (int count = 0; count < kMostCandidates && next != by_id_.end() && next->first <= last;
         ++count, ++next) {
      const Sighting& row = *next->second;
      const bool fits =
          replacement != nullptr ? could_replace(*replacement, row) : could_delete(correction, row);
      if (!fits) continue;
      if (nearest == nullptr || distance(row) < distance(*nearest)) nearest = &row;
    }
    // A correction that changed only the id or the wording has already merged with its target.
    if (nearest == nullptr || nearest->transaction == correction.replacement) return 0;
    return nearest->transaction;
  }

 private:
  using Key = std::tuple<AccountId, KeyedHash, Date>;

  [[nodiscard]] const Sighting* replacement_of(const BankCorrection& correction) const {
    const auto found = by_place_.find({correction.replacement, correction.statement});
    return found != by_place_.end() ? found->second : nullptr;
  }

  [[nodiscard]] bool could_replace(const Sighting& replacement, const Sighting& row) const {
    return row.date == replacement.date || row.amount == replacement.amount ||
           ComparableText(records_.descriptors[row.descriptor])
               .agrees_with(ComparableText(records_.descriptors[replacement.descriptor]));
  }

  [[nodiscard]] static bool could_delete(const BankCorrection& correction, const Sighting& row) {
    return correction.amount.is_zero() || correction.amount.abs() == row.amount.abs() ||
           correction.date == row.date;
  }

  const BankRecords& records_;
  std::multimap<Key, const Sighting*> by_id_;
  std::map<std::pair<TransactionId, StatementId>, const Sighting*> by_place_;
};

}  // namespace

void find_corrected_rows(const BankRecords& records, Superseded& superseded) {
  if (records.corrections.empty()) return;
  const Resolver resolver(records);
  for (const BankCorrection& correction : records.corrections) {
    if (const TransactionId target = resolver.target_of(correction))
      superseded.emplace(target, correction.replacement);
  }
}

}  // namespace ledgerveil::vault
