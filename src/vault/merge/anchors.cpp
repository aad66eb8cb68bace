#include "vault/merge/anchors.hpp"

#include <algorithm>
#include <iterator>

namespace ledgerveil::vault {
namespace {

// A later balance has the rows that posted late, so one is enough for each unbroken run of days.
void keep_last_of_each_run(Coverage& coverage) {
  auto& anchors = coverage.anchors;
  for (auto anchor = anchors.begin(); anchor != anchors.end();) {
    const auto next = std::next(anchor);
    if (next == anchors.end()) break;
    const Period between{anchor->first + 1, next->first};
    const bool is_broken = std::ranges::any_of(
        coverage.gaps, [between](const Gap& gap) { return gap.days.overlaps(between); });
    anchor = is_broken ? next : anchors.erase(anchor);
  }
}

}  // namespace

void choose_anchors(AccountType type, std::span<const DatedBalance> owners,
                    std::span<const Movement> movements, Coverage& coverage) {
  // Prices and interest move these without a row, so each of their balances says something new.
  const bool is_investment = type == AccountType::kInvestment;
  if (!is_investment && type != AccountType::kLoan) keep_last_of_each_run(coverage);
  if (owners.empty()) return;
  // The owner states an investment's whole value, and its statements only the cash in it.
  if (is_investment) coverage.anchors.clear();
  for (const auto& [date, amount] : owners) coverage.anchors[date] = {amount, true};

  const auto& [date, latest] = *coverage.anchors.rbegin();
  if (!latest.is_from_owner) return;
  DatedBalance balance{date, latest.amount};
  if (!is_investment) {
    for (const Movement& movement : movements) {
      if (movement.date > date) balance = {movement.date, balance.amount + movement.amount};
    }
    if (coverage.days) balance.date = std::max(balance.date, coverage.days->to);
  }
  coverage.balance = balance;
}

}  // namespace ledgerveil::vault
