#include "vault/merge/currency.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

#include "core/text.hpp"
#include "vault/merge/superseded.hpp"

namespace ledgerveil::vault {
namespace {

using CurrencyCounts = std::map<Currency, std::size_t>;

Currency most_used(const CurrencyCounts& counts) {
  const auto has_fewer = [](const auto& left, const auto& right) {
    return left.second < right.second;
  };
  return std::max_element(counts.begin(), counts.end(), has_fewer)->first;
}

bool is_written_with_dollar_sign(Currency currency) {
  // The code of a dollar ends in D, and so do a few others.
  const std::string_view code = currency.code();
  if (code.ends_with('D')) {
    return !text::is_one_of(code, {"AED", "AMD", "BHD", "DZD", "GMD", "IQD", "JOD", "KWD", "LYD",
                                   "MAD", "MKD", "RSD", "TND", "VND"});
  }
  return text::is_one_of(code, {"ARS", "BRL", "CLP", "COP", "CUP", "CVE", "DOP", "MOP", "MXN",
                                "NIO", "PHP", "TOP", "UYU", "WST"});
}

// Only where there are dollars or pesos does a bank put the month first.
bool suits(Writing writing, Currency currency) {
  const bool is_american = writing == Writing::kDollarSigns || writing == Writing::kMonthFirst;
  return !is_american || is_written_with_dollar_sign(currency);
}

Writing writing_of(const importers::Statement& statement, const importers::Answers& habits) {
  if (statement.has_dollar_signs) return Writing::kDollarSigns;
  const auto order = habits.find("--date-order");
  if (order == habits.end() || order->second == "ymd") return Writing::kAny;
  return order->second == "mdy" ? Writing::kMonthFirst : Writing::kDayFirst;
}

bool starts_with_sort_code(std::string_view written) {
  if (written.starts_with('\'')) written.remove_prefix(1);
  constexpr std::string_view kShape = "00-00-00";
  const auto fits = [](char wanted, char c) {
    return wanted == '0' ? text::is_digit(c) : c == '-';
  };
  return written.size() >= kShape.size() &&
         std::equal(kShape.begin(), kShape.end(), written.begin(), fits) &&
         (written.size() == kShape.size() || !text::is_digit(written[kShape.size()]));
}

bool is_routing_number(std::string_view written) {
  if (written.size() != 9 || !std::all_of(written.begin(), written.end(), text::is_digit)) {
    return false;
  }
  constexpr std::string_view kWeights = "371371371";
  int sum = 0;
  for (std::size_t at = 0; at < written.size(); ++at) {
    sum += (written[at] - '0') * (kWeights[at] - '0');
  }
  return sum > 0 && sum % 10 == 0;
}

std::optional<Currency> currency_of_payees(const importers::Statement& statement) {
  constexpr std::size_t kRowsLookedAt = 200;
  CurrencyCounts counts;
  for (std::size_t at = 0; at < std::min(statement.rows.size(), kRowsLookedAt); ++at) {
    if (const auto theirs = currency_of_iban(statement.rows[at].counterparty_account)) {
      ++counts[*theirs];
    }
  }
  return counts.empty() ? std::nullopt : std::optional(most_used(counts));
}

bool is_in_use(const BankRecords& records, const AccountRecord& account) {
  return !records.statements_of(account.id).empty() || records.cash_counts.contains(account.id);
}

}  // namespace

std::optional<Currency> ledger_currency(const BankRecords& records) {
  CurrencyCounts counts;
  for (const AccountRecord& account : records.accounts) {
    if (is_in_use(records, account)) counts.emplace(account.currency, 0);
  }
  if (counts.empty()) return std::nullopt;
  if (counts.size() == 1) return counts.begin()->first;

  Superseded superseded;
  find_corrected_rows(records, superseded);
  std::unordered_set<TransactionId> seen;
  for (const AccountRecord& account : records.accounts) {
    for (const Sighting& row : records.sightings_in(account.id)) {
      counts[account.currency] +=
          seen.insert(row.transaction).second && !superseded.contains(row.transaction) ? 1 : 0;
    }
    const auto cash = records.cash_counts.find(account.id);
    if (cash != records.cash_counts.end()) counts[account.currency] += cash->second;
  }
  return most_used(counts);
}

CurrencyGuess guess_currency(const importers::Statement& statement,
                             const importers::Answers& habits, std::optional<Currency> ledger,
                             std::optional<Currency> locale) {
  const Writing writing = writing_of(statement, habits);
  const auto suited = [&](std::optional<Currency> guess) {
    return guess && suits(writing, *guess);
  };
  if (const auto own = currency_of_iban(statement.account_number); suited(own)) {
    return {*own, "that of its IBAN's country", Writing::kOwnBank};
  }
  if (starts_with_sort_code(statement.bank_id) || starts_with_sort_code(statement.account_number)) {
    // Ireland has sort codes too, which start with 9.
    const std::string code = statement.bank_id + statement.account_number;
    const bool is_irish = code[code.find_first_not_of('\'')] == '9' &&
                          (ledger ? ledger : locale) == currency_of_country("IE");
    if (const auto own = currency_of_country(is_irish ? "IE" : "GB"); suited(own)) {
      return {*own, "that of its sort code's country", Writing::kOwnBank};
    }
  }
  if (is_routing_number(statement.bank_id) && writing != Writing::kDayFirst) {
    return {Currency(), "that of its routing number's country", Writing::kOwnBank};
  }
  const std::vector<Currency>& likely = statement.likely_currencies;
  const auto is_likely = [&](std::optional<Currency> guess) {
    return suited(guess) && (likely.empty() || std::count(likely.begin(), likely.end(), guess) > 0);
  };
  const Writing shown = likely.empty() ? writing : Writing::kLanguage;
  if (is_likely(ledger)) return {*ledger, "the ledger's", shown};
  if (const auto theirs = currency_of_payees(statement); is_likely(theirs)) {
    return {*theirs, "that of the IBANs in its rows", shown};
  }
  if (is_likely(locale)) return {*locale, "your locale's", shown};
  if (const auto first = std::find_if(likely.begin(), likely.end(), suited);
      first != likely.end()) {
    return {*first, "by the language of its headings", shown};
  }
  return {Currency(), "the default", writing};
}

std::vector<DoubtfulCurrency> doubtful_currencies(const BankRecords& records,
                                                  std::optional<Currency> locale) {
  const auto has = [&](const AccountRecord& account, auto is_so) {
    const Statements& statements = records.statements_of(account.id);
    return std::any_of(statements.begin(), statements.end(),
                       [&](const StatementRecord* statement) { return is_so(statement->writing); });
  };
  CurrencyCounts known;
  for (const AccountRecord& account : records.accounts) {
    if (records.statements_of(account.id).empty()) continue;
    if (!account.is_currency_assumed ||
        has(account, [](Writing writing) { return writing == Writing::kOwnBank; })) {
      known[account.currency] += records.sightings_in(account.id).size();
    }
  }
  std::vector<DoubtfulCurrency> doubtful;
  if (known.empty()) return doubtful;
  const Currency usual = most_used(known);
  for (const AccountRecord& account : records.accounts) {
    if (records.statements_of(account.id).empty() || known.contains(account.currency)) continue;
    // A computer is often left set to the United States, where no bank puts the day first.
    const bool is_locales = account.currency == locale &&
                            !(account.currency == Currency() && has(account, [](Writing writing) {
                                return writing == Writing::kDayFirst;
                              }));
    const bool follows = !is_locales && account.currency.decimals() == usual.decimals() &&
                         !has(account, [&](Writing writing) {
                           return writing == Writing::kLanguage || !suits(writing, usual);
                         });
    doubtful.push_back({account, usual, follows});
  }
  return doubtful;
}

}  // namespace ledgerveil::vault
