// Finds the rows of a bank or a card that a wallet's own file accounts for, so that a purchase or a
// sale that shows in both counts once. Without the wallet's file such a row is the only record, and
// stays spend or income. An equal amount alone never matches: the row must name the wallet or shop.
#pragma once

#include <cstdint>
#include <vector>

#include "vault/ledger.hpp"

namespace ledgerveil::enrich {

// Indexes into the ledger's entries. The bank's is a transfer. The wallet's is its other leg, or
// else a purchase or a sale that counts in its place.
struct WalletMatch {
  std::uint32_t bank_entry = 0;
  std::uint32_t wallet_entry = 0;
  bool is_other_leg = false;
};

[[nodiscard]] std::vector<WalletMatch> match_wallets(const vault::Ledger& ledger);

}  // namespace ledgerveil::enrich
