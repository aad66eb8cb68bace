// What a file itself says that a row is, by a type column, a status or a transaction code. It is
// better evidence than any descriptor, so `enrich` reads descriptors only where this is unstated.
#pragma once

#include <cstdint>

namespace ledgerveil {

// The vault stores these numbers, so a new one goes at the end.
enum class Activity : std::uint8_t {
  kUnstated,
  kPurchase,    // A payment to someone else.
  kFee,         // Also interest that is charged.
  kFunding,     // The owner's money entering a wallet from a bank or a card.
  kPayout,      // The owner's money leaving a wallet for a bank or a card.
  kHold,        // Money that a wallet sets aside, or releases again.
  kConversion,  // Either leg of an exchange of currencies.
  kTrade,       // Securities or crypto, bought or sold.
  kIncome,      // A sale, a dividend, or interest received.
  kReversal,    // Takes back an earlier row: a chargeback or a returned debit.
  kPending,     // Not booked yet.
  kRefund,      // Money back for a purchase.
  kTransfer,    // Any other move between the owner's accounts: a pot, or a payment to a card.
};

}  // namespace ledgerveil
