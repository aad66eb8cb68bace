// The one definition of income, spend and net. The view's `spending` and `monthly_totals` say the
// same in SQL, and a test holds them together.
#pragma once

#include <cstdint>
#include <map>

#include "core/money.hpp"
#include "json/value.hpp"
#include "tools/support/filter.hpp"
#include "tools/support/parts.hpp"
#include "tools/support/scope.hpp"

namespace ledgerveil::tools {

// What is counted as income or spend, but may well be the owner's own money.
struct Doubts {
  // Both are by transaction.
  std::map<std::int64_t, Money> income;
  std::map<std::int64_t, Money> spend;
};

struct Flow {
  Money income;
  Money spend;    // Positive, with refunds taken off.
  Money refunds;  // This and the next are already counted in spend.
  Money uncategorized;
  // Transfers to and from accounts that were not imported. Both are positive, and in no total.
  Money external_out;
  Money external_in;
  Doubts doubts;
  std::int64_t count = 0;  // Transactions of every kind.
  std::int64_t last_transaction = 0;

  void add(const Part& part);
  [[nodiscard]] Money net() const { return income - spend; }
  Flow& operator+=(const Flow& other);
};

[[nodiscard]] Flow flow_of(const Scope& scope, const Filter& filter);
// Only its income and spend, which is quicker and enough for days that are compared with.
[[nodiscard]] Flow totals_of(const Scope& scope, const Filter& filter);

// Warns that spending may be hidden behind transfers to accounts that were not imported.
void note_external_transfers(Scope& scope, const Flow& flow);
// Says how much of the spend has no category, if any.
void note_uncategorized(Scope& scope, const Flow& flow);
// The same beside one category's total, which that spend is not in. `all` is of every category.
void note_uncategorized_beside(Scope& scope, const Flow& all);
// The field `doubtful`, which is null if nothing is. Also notes how to settle it.
[[nodiscard]] json::Value report_doubts(Scope& scope, const Doubts& doubts);

}  // namespace ledgerveil::tools
