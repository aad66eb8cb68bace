// Keeps full account and card numbers out of the vault.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vault/hasher.hpp"

namespace ledgerveil::vault {

// Puts `text` on one line and masks each IBAN and long digit run to its last four: "****5559".
// Adds the hash of each, and of each e-mail address, to `identifiers`.
[[nodiscard]] std::string mask(std::string_view text, const Hasher& hasher,
                               std::vector<KeyedHash>& identifiers);

[[nodiscard]] std::string mask(std::string_view text, const Hasher& hasher);

[[nodiscard]] std::vector<std::string_view> find_ibans(std::string_view line);
[[nodiscard]] bool is_iban(std::string_view number);
[[nodiscard]] std::string last_four_digits(std::string_view number);

}  // namespace ledgerveil::vault
