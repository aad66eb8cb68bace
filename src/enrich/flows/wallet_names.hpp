// The words by which a bank's row may name a wallet, from wallet_names.txt.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vault/ledger.hpp"

namespace ledgerveil::enrich {

// Folded words with a space on either side of each, so that finding one is finding a whole word.
[[nodiscard]] std::string spaced_words(std::string_view text);

struct WalletNames {
  std::vector<std::string> spellings;  // As spaced words.
  bool may_omit_funding = false;       // Its file may show a payment and not what paid for it.
};

[[nodiscard]] WalletNames names_of_wallet(const vault::Account& account);

}  // namespace ledgerveil::enrich
