// Keyed hashes, so that numbers can be compared without being stored. The key is in the vault, so
// this keeps them from a glance and from a search, and is not encryption.
#pragma once

#include <string>
#include <string_view>

#include "vault/ledger.hpp"

namespace ledgerveil::vault {

class Hasher {
 public:
  explicit Hasher(std::string key);
  // For hashes that must mean the same in another vault.
  [[nodiscard]] static Hasher unkeyed();

  // 0 for empty text, and for nothing else.
  [[nodiscard]] KeyedHash of_text(std::string_view text) const;
  // The same however the number is spaced, cased or padded with zeros.
  [[nodiscard]] KeyedHash of_number(std::string_view number) const;
  [[nodiscard]] std::string of_file(std::string_view bytes) const;

 private:
  std::string key_;
};

[[nodiscard]] std::string new_hash_key();
// Letters only, so that it never looks like an account number.
[[nodiscard]] std::string new_vault_id();

}  // namespace ledgerveil::vault
