// The words that banks write around a name, from the files in ../phrases. There a line such as
// "[card code | label]" gives roles and an optional label to the comma-separated phrases below it.
// Phrases are written as folded words, and one may stand in several sections.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "enrich/lexicon/lexicon.hpp"

namespace ledgerveil::enrich {

using Roles = std::uint64_t;

namespace role {

constexpr Roles bit(int index) { return Roles{1} << index; }

// Each is explained above its section in the files.
inline constexpr Roles kCard = bit(0), kDebit = bit(1), kTransfer = bit(2), kDeposit = bit(3),
                       kPeer = bit(4), kWallet = bit(5), kProcessor = bit(6), kStarred = bit(7);
inline constexpr Roles kFiller = bit(8), kBanking = bit(9), kLink = bit(10), kReference = bit(11),
                       kEnd = bit(12), kMonth = bit(13), kDomain = bit(14), kStreet = bit(15);
inline constexpr Roles kNameLabel = bit(16), kPayerLabel = bit(17), kPayeeLabel = bit(18),
                       kReceiverLabel = bit(19);
inline constexpr Roles kCash = bit(20), kFee = bit(21), kInterest = bit(22), kReward = bit(23),
                       kOwnAccount = bit(24), kOwnTransfer = bit(25), kEquity = bit(26),
                       kCardBill = bit(27), kIssuer = bit(28), kCardPaid = bit(29),
                       kPayout = bit(30), kPayrollProvider = bit(31);
inline constexpr Roles kWages = bit(32), kRefund = bit(33), kEarnings = bit(34), kRent = bit(35),
                       kTax = bit(36), kLoan = bit(37), kMortgage = bit(38), kRemark = bit(39);
inline constexpr Roles kTitle = bit(40), kParticle = bit(41), kConjunction = bit(42),
                       kArticle = bit(43), kJoiner = bit(44), kSeller = bit(45);
inline constexpr Roles kPaying = bit(46), kCardWord = bit(47), kBroker = bit(48),
                       kInvesting = bit(49), kDiscreet = bit(50), kInternal = bit(51);
inline constexpr Roles kKin = bit(52), kCollector = bit(53), kTakingsFee = bit(54),
                       kTerrain = bit(55), kMarketplace = bit(56), kLender = bit(57);
inline constexpr Roles kMembership = bit(58), kBank = bit(59), kStoreCard = bit(60),
                       kMoneyApp = bit(61);
// Too short to trust inside a text: it counts at either end, or in the bank's type column.
inline constexpr Roles kCode = bit(62);

inline constexpr Roles kChannel = kCard | kDebit | kTransfer | kDeposit | kPeer | kWallet;

}  // namespace role

struct Phrase {
  std::vector<std::string_view> words;
  Roles roles = 0;
  Roles type_roles = 0;  // From sections marked "type": they count in the bank's type column only.
  std::string_view label;                        // A built-in name for a party.
  Category category = Category::kUncategorized;  // From a label that is a category's name.
};

// The longest phrase that `words` start with, or null.
[[nodiscard]] const Phrase* phrase_at_start(lexicon::Words words);

}  // namespace ledgerveil::enrich
