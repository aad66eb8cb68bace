// Whether the statements cover a period well enough to trust its totals. Every tool takes
// "complete" from here, and none looks at the clock. docs/tools.md gives the rules.
//
// No statement says that an account was opened or closed, so that is presumed from its coverage.
// Each presumption is reported, since a period that is complete only by presumption may not be.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "tools/support/accounts.hpp"

namespace ledgerveil::tools {

// Both lists hold sentences for a result's notes.
struct Completeness {
  std::vector<std::string> missing;
  std::vector<std::string> presumed;

  [[nodiscard]] bool is_complete() const { return missing.empty(); }
};

// A sentence for each import that may have left out rows, of these days if they are given. The days
// are still complete: one unreadable line should not take a year's file out of every trend.
[[nodiscard]] std::vector<std::string> skipped_row_sentences(
    const std::vector<Account>& accounts, std::optional<Period> period = std::nullopt);

class Coverage {
 public:
  // `rows` runs from the first transaction to the last, and stands in where no account has a
  // statement.
  Coverage(std::vector<Account> accounts, Period rows);

  [[nodiscard]] const std::vector<Account>& accounts() const { return accounts_; }
  // From the first day that any account covers to the last.
  [[nodiscard]] Period span() const { return span_; }
  // Whether any statement covers any of these days: if so, a total of no rows is truly zero.
  [[nodiscard]] bool touches(Period period) const;
  [[nodiscard]] Completeness judge(Period period) const;
  [[nodiscard]] bool is_complete(Month month) const { return judge(month.period()).is_complete(); }
  // The latest `count` complete months, oldest first. They need not be consecutive, and there may
  // be fewer.
  [[nodiscard]] std::vector<Month> complete_months(std::size_t count) const;
  [[nodiscard]] std::vector<std::string> skipped_rows(Period period) const {
    return skipped_row_sentences(accounts_, period);
  }
  // Whether the account's statements stop so early that it is presumed closed.
  [[nodiscard]] bool is_closed(const Account& account) const;

 private:
  void judge_start(const Account& account, Period period, Completeness& verdict) const;
  void judge_end(const Account& account, Period period, Completeness& verdict) const;
  [[nodiscard]] bool others_stand_in(const Account& absent, Period days) const;

  std::vector<Account> accounts_;
  Period span_;
};

}  // namespace ledgerveil::tools
