// What the labels and titles of a statement mean. The lists under words/ hold what only a printed
// statement says; for the rest, those of importers/grid serve.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace ledgerveil::importers::pdf {

// Each is a key in the lists: kNotBalance is `not-balance`.
enum class Sense : std::uint8_t {
  // Labels of figures. A balance with an `earlier` word is an opening one.
  kBalance,
  kEarlier,
  kLater,
  kOpening,
  kClosing,
  kCarried,
  kDue,
  kNotBalance,
  kTotal,
  // Titles of sections, and headings. Payments and interest go one way on a card and the other
  // way at a bank.
  kIn,
  kOut,
  kPayments,
  kInterest,
  kFees,
  kChecks,
  kActivity,
  kDaily,
  kPending,
  kAside,  // What stands under it is no transaction, or one that is listed again.
  kContinued,
  kOnlyTitle,  // No description ends with it on a line of its own.
  kPostingDate,
  kDate,
  kValueDate,
  kAmount,
  kDescription,
  // Words beside an amount.
  kDebitMark,
  kCreditMark,
  kNil,
  // What sort of document it is.
  kCard,
  kBank,
  kLoan,
  kStatement,
  kBill,
  // Labels of dates and of the account.
  kFrom,
  kTo,
  kPeriod,
  kStatementDate,
  kOtherDate,
  kPage,
  kAccount,
  kNumber,
  kHolder,
  kHonorific,
  kCurrency,
  kBusiness,
  kStreet,
  // Known, and of no meaning. A phrase of this kind hides the words inside it.
  kFiller,
};

enum class Direction : std::int8_t { kOut = -1, kUnknown = 0, kIn = 1 };

[[nodiscard]] constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(-static_cast<int>(direction));
}

// The senses of the phrases in a short text. Numbers, months and currencies count as fillers.
struct Label {
  std::uint64_t senses = 0;
  int known_words = 0;
  int unknown_words = 0;

  [[nodiscard]] static constexpr Label of(Sense sense) {
    return {.senses = std::uint64_t{1} << static_cast<unsigned>(sense), .known_words = 1};
  }
  [[nodiscard]] bool has(Sense sense) const { return (senses & of(sense).senses) != 0; }
  [[nodiscard]] bool has_any(std::initializer_list<Sense> wanted) const;
  // Of whole phrases: this is "Total fees", and not "Total Wine".
  [[nodiscard]] bool is_whole() const { return known_words > 0 && unknown_words == 0; }
  // Which way the money under this title or in this total went. `is_debt` is true of a card.
  [[nodiscard]] Direction direction(bool is_debt) const;
};

// Running text has no senses.
[[nodiscard]] Label read_label(std::string_view text);

// Of a cell that holds only a word such as "Debit" or "Af".
[[nodiscard]] Direction direction_of_type(std::string_view cell);

// Which way a row's description says that its money went, if it says.
[[nodiscard]] Direction direction_of_description(std::string_view description);

[[nodiscard]] bool has_letters(std::string_view text);
[[nodiscard]] std::size_t digit_count(std::string_view text);

}  // namespace ledgerveil::importers::pdf
