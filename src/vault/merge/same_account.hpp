// The tests of whether two sets of statements could be of one account.
#pragma once

#include <cstdint>
#include <set>

#include "vault/merge/match_rows.hpp"

namespace ledgerveil::vault {

// Weakest first.
enum class Numbers : std::uint8_t {
  kUnknown,
  kDiffer,
  kEndAlike,
  kOneIsPartOfOther,  // As XXXX5559 is of a card's number.
  kOtherForm,         // As an IBAN is of a sort code and a number.
  kEqual
};

// The strongest agreement with any of `theirs`.
[[nodiscard]] Numbers compare_numbers(const StatementRecord& ours, const Statements& theirs);
// False while either is unknown.
[[nodiscard]] bool types_differ(AccountType left, AccountType right);
// A wallet's file shows payments that a bank's shows too, yet the two are never one account.
[[nodiscard]] bool services_differ(const StatementRecord& ours, const Statements& theirs);

// Two exports of one account agree on the days that they share, but for rows that posted late. Two
// cards with a subscription in common do not.
[[nodiscard]] bool rows_agree(const RowMatches& matches);
// Two children's accounts can have the same pocket money every week, but not three such amounts.
[[nodiscard]] bool rows_surely_agree(const RowMatches& matches);
[[nodiscard]] bool rows_contradict(const RowMatches& matches);

// Whether the account could hold amounts in this currency, which a file or a flag may have named.
[[nodiscard]] bool currency_fits(const BankRecords& records, const AccountRecord& account,
                                 Currency currency, bool is_known);

// False if their numbers, types, services or rows show them to be two.
[[nodiscard]] bool could_be_one(const BankRecords& records, const AccountRecord& left,
                                const AccountRecord& right);

// The accounts that hold this one's rows in other currencies.
[[nodiscard]] std::vector<AccountRecord> other_currencies_of(const BankRecords& records,
                                                             const AccountRecord& account);

// The accounts that the owner has hidden, and each that holds the rows of one in another currency.
[[nodiscard]] std::set<AccountId> hidden_accounts(const BankRecords& records);

}  // namespace ledgerveil::vault
