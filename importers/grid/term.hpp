// The meanings that the lists in words/ give to a heading, a cell or a phrase. Each is a key in
// those lists: kPostingDate is `posting-date`.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace ledgerveil::importers::grid {

enum class Term : std::uint8_t {
  // Headings of dates, the most wanted first.
  kPostingDate,
  kDate,
  kTransactionDate,
  kValueDate,
  kPurchaseDate,
  // Headings of money.
  kNetAmount,
  kBookedAmount,
  kAmount,
  kGrossAmount,
  kDebit,
  kCredit,
  kDirection,
  kFee,
  kBalance,
  kAvailableBalance,
  kBookedCurrency,
  kCurrency,
  // Headings of accounts. A plain "IBAN" is the holder's at one bank and the payee's at the next.
  kAccount,
  kAccountName,
  kAccountType,
  kEitherAccount,
  kOtherAccount,
  kPayerAccount,
  kRecipientAccount,
  kCard,
  kBankId,
  // Headings of text.
  kPayee,
  kName,
  kPayer,
  kRecipient,
  kHolder,
  kDescription,
  kDetails,
  kMemo,
  kReference,
  kNotes,
  kType,
  kCategory,
  kMerchantCode,
  kId,
  kBalanceEffect,
  kStatus,
  kPendingFlag,
  kBookedFlag,  // A status that is yes or no.
  // Headings that are never read, though they may say what sort of file this is.
  kForeign,
  kTrade,
  kIgnored,
  kCardHeading,
  kBankHeading,
  // Words that change the sense of a heading: "original amount", "debit card number".
  kForeignWord,
  kQualifier,
  kBeforeCurrency,
  // Whole cells.
  kOut,
  kIn,
  kBooked,
  kPending,
  kCancelled,
  kYes,
  kNo,
  kPendingTitle,
  kPendingType,
  kOpening,
  kClosing,
  kBalanceLine,
  kTotal,
  kPeriod,
  kFrom,
  kTo,
  kFiller,
  kPlaceholder,
  // Phrases within a description or a title.
  kPendingPhrase,
  kSpending,
  kEarning,
  kShop,
  kCardPayment,
  kPayment,
  kNeutral,
  kChecking,
  kSavings,
  kCreditCard,
  kLoan,
  // Given to all that words/en.txt lists.
  kEnglish,
};

// One word may mean several things: Valuta is a date in German and a currency in Dutch.
class Terms {
 public:
  Terms() = default;
  Terms(std::initializer_list<Term> terms) {
    for (const Term term : terms) add(term);
  }

  void add(Term term) { bits_.set(static_cast<std::size_t>(term)); }
  void add(Terms others) { bits_ |= others.bits_; }
  void remove(Terms others) { bits_ &= ~others.bits_; }
  void keep(Terms others) { bits_ &= others.bits_; }
  [[nodiscard]] bool has(Term term) const { return bits_[static_cast<std::size_t>(term)]; }
  [[nodiscard]] bool has_any(Terms others) const { return (bits_ & others.bits_).any(); }
  [[nodiscard]] bool empty() const { return bits_.none(); }

 private:
  std::bitset<static_cast<std::size_t>(Term::kEnglish) + 1> bits_;
};

}  // namespace ledgerveil::importers::grid
