// What an account's statements say of it as a whole: the days that they cover, the holes between
// them, its balance, and whether the rows explain how that balance moved.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

struct Gap {
  Period days;
  ImportId opened_by = 0;
};

// A stated balance, from which the rows lead to that of any other day.
struct Anchor {
  Money amount;
  bool is_from_owner = false;
};

struct Coverage {
  std::optional<Period> days;
  std::vector<Gap> gaps;
  std::optional<DatedBalance> balance;  // Only from a stated one.
  std::map<Date, Anchor> anchors;
  // The stated changes in balance less the rows between them. Empty if nothing can be checked.
  std::optional<Money> unexplained;
  std::size_t transaction_count = 0;
};

struct Movement {
  Date date;
  Money amount;
};

// `statements` are in the order of import, and `movements` are by date.
[[nodiscard]] Coverage assess_coverage(const std::vector<const StatementRecord*>& statements,
                                       std::span<const Movement> movements);

}  // namespace ledgerveil::vault
