// A backup is the vault itself with the owner's layouts in one more table. It is copied under the
// home's lock, so it is never half of an import.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "backup/seal.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::backup {

// It is put together in memory, so that an encrypted one leaves no plain copy on any disk.
void back_up(const Home& home, const std::optional<std::string>& passphrase, const Sink& sink);

struct Restored {
  vault::Vault vault;
  std::string replaced_copy;     // Where the vault that was there is kept; empty if there was none.
  std::size_t layouts_kept = 0;  // Layouts in the home that differ from the backup's, and stay.
  bool is_hiding_lost = false;   // Nothing was left to say what the replaced vault hid.
};

// Checks the backup, withdraws the view, and puts the backup in the vault's place, which may be
// damaged. The passphrase is asked for only if the backup is encrypted. The caller publishes, and
// then whatever either vault hides is hidden.
[[nodiscard]] Restored restore(const Home& home, const std::string& path,
                               const std::function<std::string()>& ask_passphrase);

}  // namespace ledgerveil::backup
