// The view's accounts, with their balances and the days that their statements cover.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/account_type.hpp"
#include "core/date.hpp"
#include "core/money.hpp"
#include "gate/view.hpp"

namespace ledgerveil::tools {

// Days on which an import may have left out rows that it could not read.
struct SkippedRows {
  Period days;
  std::int64_t import_seq = 0;
  std::optional<std::int64_t>
      count;  // In the whole import. Empty if a part of its file was missing.
};

struct Account {
  std::int64_t id = 0;
  std::string name;
  AccountType type = AccountType::kUnknown;
  Currency currency;
  std::optional<Money> balance;  // Money owed is negative.
  std::optional<Date> balance_date;
  std::optional<Period> covered;  // Empty if it has no statement.
  std::vector<Period> gaps;       // Oldest first.
  std::string reconciliation;     // matches, differs or unchecked
  std::optional<Money> unexplained;
  std::int64_t transaction_count = 0;
  // An export that states no period covers its first row to its last. So where a row lies on the
  // edge, the days beyond it may have been exported too, and merely quiet.
  bool starts_on_a_row = false;
  bool ends_on_a_row = false;
  std::vector<SkippedRows> skipped;  // Oldest first.

  // Whether day-to-day payments go through it.
  [[nodiscard]] bool is_liquid() const {
    return type != AccountType::kLoan && type != AccountType::kInvestment &&
           type != AccountType::kAsset;
  }
};

// In every currency, by id.
[[nodiscard]] std::vector<Account> read_accounts(const gate::View& view);

}  // namespace ledgerveil::tools
