// Encrypts a backup under a passphrase, with libsodium's Argon2id and secretstream. The format is
// in docs/backup.md, and every later release must read it.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace ledgerveil::backup {

inline constexpr std::string_view kSealMagic = "ledgerveil-seal1";

using Sink = std::function<void(std::string_view bytes)>;

// What is wrong with a backup's content, as opposed to the disk that it goes to.
struct Unusable {
  std::string cause;
};

void seal(std::string_view plain, std::string_view passphrase, const Sink& sink);

// `descriptor` stands just after the magic. Throws `Unusable` if the passphrase is wrong, or if any
// byte was changed, added or lost.
void unseal(int descriptor, std::string_view passphrase, const Sink& sink);

// The next `bytes` of a backup, or fewer at its end.
[[nodiscard]] std::string next_block(int descriptor, std::size_t bytes);

}  // namespace ledgerveil::backup
