// What each account held on a day, from its stated balances and the rows between them and that day.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "core/money.hpp"
#include "tools/support/scope.hpp"

namespace ledgerveil::tools {

struct Holding {
  Money amount;  // In the account's own currency.
  Date stated_on;
  bool is_from_owner = false;
  bool is_estimate = false;  // No statement covers some of the days since or until it was stated.
};

// All the scope's accounts on one day, in its currency. A sum is empty if no balance is in it.
struct Position {
  struct Line {
    const Account* account = nullptr;
    std::optional<Holding> holding;  // Empty if its balance is unknown.
    Money value;
  };

  std::vector<Line> lines;
  std::optional<Money> net_worth;
  std::optional<Money> debt;  // Positive.
  std::optional<Money> cash;

  [[nodiscard]] std::vector<std::string> unknown() const;
  [[nodiscard]] std::vector<std::string> estimated() const;
};

class Valuation {
 public:
  // For days from `first_day` on.
  Valuation(const Scope& scope, Date first_day);

  // At the end of `day`, and at that day's rates. Throws a MissingRate.
  [[nodiscard]] Position position_on(Date day) const;

 private:
  [[nodiscard]] std::optional<Holding> of(const Account& account, Date day) const;
  [[nodiscard]] Money rows_until(const Account& account, Date day) const;

  const Scope* scope_;
  std::map<std::int64_t, std::vector<Holding>> stated_;  // By account, oldest first.
  std::map<std::int64_t, std::map<Date, Money>>
      running_;  // By account: the sum of its rows so far.
};

// The last day that any statement, row or stated balance speaks of.
[[nodiscard]] Date last_valued_day(const Scope& scope);

// Names the accounts that the position on `day` leaves out, or counts at an old balance.
void note_unknown_and_old(Scope& scope, const Position& position, Date day);

}  // namespace ledgerveil::tools
