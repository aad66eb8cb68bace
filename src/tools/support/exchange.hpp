// Converts amounts to one currency at the owner's rates. Of a direct rate and one crossed through
// the euro, the more recent is taken, and the direct one if they are of the same day.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/date.hpp"
#include "core/money.hpp"
#include "core/rate.hpp"
#include "gate/view.hpp"

namespace ledgerveil::tools {

class MissingRate : public Failure {
 public:
  using Failure::Failure;
};

class Exchange {
 public:
  Exchange(const gate::View& view, Currency target);

  // At the latest rate on or before `day`. Throws a MissingRate that says how to add one.
  [[nodiscard]] Money convert(Money amount, Currency from, Date day);
  // Which currencies were converted, and which of their rates were old.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  struct Quote {
    Date date;  // Of the older leg, if it is crossed.
    Rate first;
    Rate second;
  };

  [[nodiscard]] std::optional<Quote> between(Currency from, Currency to, Date day);
  [[nodiscard]] Quote find(Currency from, Date day);

  Currency target_;
  sqlite::Statement latest_;
  std::map<std::pair<Currency, Date>, Quote> quotes_;
};

}  // namespace ledgerveil::tools
