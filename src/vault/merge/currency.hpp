// The currency of a file that names none. A guess must not split a ledger in two, so an account
// whose currency was only guessed follows those whose currency is known.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "importers/read.hpp"
#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

// The one with most transactions, and of equals the first by its code: the tools' default too.
// Empty if there is no transaction.
[[nodiscard]] std::optional<Currency> ledger_currency(const BankRecords& records);

struct CurrencyGuess {
  Currency currency;
  std::string reason;  // "your locale's"
  Writing writing = Writing::kAny;
};

// `habits` are those of the statement's reading.
[[nodiscard]] CurrencyGuess guess_currency(const importers::Statement& statement,
                                           const importers::Answers& habits,
                                           std::optional<Currency> ledger,
                                           std::optional<Currency> locale);

struct DoubtfulCurrency {
  AccountRecord account;  // As it was.
  Currency known;         // What most of the other accounts are known to be in.
  bool follows = false;   // Unless its files or the locale speak for the guess.
};

// The accounts in a guessed currency that no account is known to be in.
[[nodiscard]] std::vector<DoubtfulCurrency> doubtful_currencies(const BankRecords& records,
                                                                std::optional<Currency> locale);

}  // namespace ledgerveil::vault
