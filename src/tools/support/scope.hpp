// What one call looks at: the accounts of one currency, or of all when it converts them, and their
// coverage. It also gathers the call's notes, and ends every result with the same four fields.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/date.hpp"
#include "core/money.hpp"
#include "gate/view.hpp"
#include "json/value.hpp"
#include "tools/support/coverage.hpp"
#include "tools/support/exchange.hpp"

namespace ledgerveil::tools {

struct CurrencyInUse {
  Currency currency;
  std::int64_t transaction_count = 0;
  Period rows;  // From its first transaction to its last.
};

// The one with most rows comes first.
[[nodiscard]] std::vector<CurrencyInUse> currencies_in_use(const gate::View& view);

// What a call is about. An account with no transactions may still have a balance.
enum class Subject : bool { kTransactions, kBalances };

class Scope {
 public:
  // Reads the arguments `currency`, `account` and `convert_to`, any of which may be absent. The
  // currency defaults to the account's, then to all under `convert_to`, then to the one with most
  // rows. Throws if the ledger has nothing of the subject.
  Scope(const gate::View& view, const json::Value& arguments,
        Subject subject = Subject::kTransactions);

  [[nodiscard]] const gate::View& view() const { return *view_; }
  // The currency of the answer.
  [[nodiscard]] Currency currency() const { return currency_; }
  [[nodiscard]] std::string_view code() const { return currency_.code(); }
  // The currency of the rows that are read, for binding in SQL. Empty if all are.
  [[nodiscard]] std::optional<std::string_view> only_code() const;
  [[nodiscard]] bool leaves_out_currencies() const { return leaves_out_currencies_; }
  [[nodiscard]] bool converts() const { return exchange_ != nullptr; }
  // To the currency of the answer. Throws a MissingRate.
  [[nodiscard]] Money convert(Money amount, Currency from, Date day) const;
  // Set if the call names an account. Coverage is then that account's alone.
  [[nodiscard]] std::optional<std::int64_t> account_id() const { return account_id_; }
  [[nodiscard]] const Coverage& coverage() const { return *coverage_; }
  [[nodiscard]] const std::vector<Account>& accounts() const { return coverage_->accounts(); }
  // The last day that any account covers.
  [[nodiscard]] Date as_of() const { return coverage_->span().to; }
  // From the first transaction to the last.
  [[nodiscard]] Period rows() const { return rows_; }
  [[nodiscard]] Month latest_month() const { return Month::of(rows().to); }
  // The name of one of `accounts()`.
  [[nodiscard]] std::string_view account_name(std::int64_t id) const;

  // A decimal string in major units, or null.
  [[nodiscard]] json::Value money(std::optional<Money> amount) const;
  // "1,234.50 USD", for a sentence.
  [[nodiscard]] std::string spoken(Money amount) const;

  void note(std::string sentence);
  // Notes why a period is not complete, and what was presumed. Returns whether it is complete.
  bool note_completeness(Period period);
  // Notes what was presumed in calling these months, oldest first, complete.
  void note_presumptions(const std::vector<Month>& months);
  // Notes the imports that may have left out rows of these days. The two above do so too.
  void note_skipped_rows(Period period);
  // Likewise, for days that the answer is only compared with.
  void note_short_comparison(Period earlier);
  // Adds `currency`, `as_of`, `method` and `notes`.
  [[nodiscard]] json::Value finish(json::Object result, std::string_view method) const;

 private:
  const gate::View* view_;
  Currency currency_;
  std::optional<Currency> only_;
  bool leaves_out_currencies_ = false;
  std::shared_ptr<Exchange> exchange_;  // Null unless the call converts.
  Period rows_;
  std::optional<std::int64_t> account_id_;
  std::optional<Coverage> coverage_;  // Set by the constructor.
  std::vector<std::string> notes_;
};

}  // namespace ledgerveil::tools
