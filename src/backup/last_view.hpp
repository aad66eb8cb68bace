// What a restore keeps hidden when it has only the view to go by: the vault is damaged, and no
// record of what it hid was written, as by release 0.1.0. Whatever was not in view stays out of it.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "vault/vault.hpp"

namespace ledgerveil::backup {

class LastView {
 public:
  explicit LastView(const Home& home);

  // False if it was lost too. Then privacy is made strict, and brands cannot be kept hidden.
  [[nodiscard]] bool is_known() const { return names_.has_value(); }
  void apply_to(vault::Vault& restored) const;

 private:
  std::optional<std::set<std::string>> names_;
  bool is_strict_ = true;
  std::int64_t last_import_ = 0;
  std::int64_t last_transaction_ = 0;
  std::int64_t last_party_ = 0;
};

}  // namespace ledgerveil::backup
