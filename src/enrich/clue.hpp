// What a row says of itself, by its file's codes and its own text, before it is compared with other
// rows or with the owner's rules. `identify` writes it, and `flows` reads it.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/activity.hpp"
#include "core/category.hpp"

namespace ledgerveil::enrich {

enum class CategorySource : std::uint8_t {
  kNone,
  kOwner,
  kMerchantCode,
  kTransactionType,
  kBrand,
  kTradeWord,
  kBankCategory,
  kPattern,  // From the shape of the payment: a paired transfer, a person, money in.
};

// How the money moved. When a row shows several, the later one here wins: Zelle is also a transfer.
enum class Channel : std::uint8_t {
  kUnknown,
  kTransfer,
  kDeposit,
  kDirectDebit,
  kCard,
  kWallet,
  kPeer
};

// Whether a row could be one leg of a transfer between the owner's accounts.
enum class TransferChance : std::uint8_t {
  kNever,      // A purchase, a fee, wages.
  kPossible,   // Only if the other leg is found.
  kSure,       // Even if it is not.
  kSureAlone,  // Likewise, but it is no evidence about another row: a pot has no statement.
};

// What money in would be.
enum class MoneyIn : std::uint8_t { kUnknown, kReturned, kEarned };

// Which earlier row of the opposite amount the wording would take back.
enum class Undoes : std::uint8_t { kNothing, kItsPartys, kAnyonesRecent };

struct Clue {
  Category category = Category::kUncategorized;
  std::string_view subcategory;
  CategorySource source = CategorySource::kNone;
  TransferChance transfer = TransferChance::kNever;
  MoneyIn money_in = MoneyIn::kUnknown;
  Activity activity = Activity::kUnstated;  // As the file states it, or as only it can be worded.
  Channel channel = Channel::kUnknown;
  Undoes undoes = Undoes::kNothing;
  bool speaks_of_loan = false;
  bool is_loan_paid_out = false;  // By its words, whichever way the money went.
  bool names_company = false;     // By a legal form. Known only of a row that could be a transfer.
  bool is_bare_payment = false;   // Money in that says "payment", and not from whom.

  void take_category_of(const Clue& other) {
    category = other.category;
    subcategory = other.subcategory;
    source = other.source;
  }
};

}  // namespace ledgerveil::enrich
