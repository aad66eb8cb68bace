#include "vault/hasher.hpp"

#include <sodium.h>

#include <array>

#include "core/result.hpp"
#include "core/text.hpp"

namespace ledgerveil::vault {
namespace {

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string random_bytes(std::size_t count) {
  if (sodium_init() < 0) throw Failure("the system has no source of random numbers");
  std::string bytes(count, '\0');
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

}  // namespace

Hasher::Hasher(std::string key) : key_(std::move(key)) {
  if (sodium_init() < 0) throw Failure("libsodium cannot start");
  if (key_.size() != crypto_shorthash_KEYBYTES) throw Failure("the vault's key is damaged");
}

Hasher Hasher::unkeyed() { return Hasher(std::string(crypto_shorthash_KEYBYTES, '\0')); }

KeyedHash Hasher::of_text(std::string_view text) const {
  if (text.empty()) return 0;
  std::array<unsigned char, crypto_shorthash_BYTES> digest{};
  crypto_shorthash(digest.data(), bytes_of(text), text.size(), bytes_of(key_));
  std::uint64_t hash = 0;
  for (const unsigned char byte : digest) hash = hash << 8 | byte;
  return static_cast<KeyedHash>(hash | 1);
}

KeyedHash Hasher::of_number(std::string_view number) const {
  std::string plain;
  for (const char c : number) {
    const bool counts = text::is_digit(c) || text::is_letter(c);
    if (counts && (c != '0' || !plain.empty())) plain += text::to_upper(c);
  }
  return of_text(plain);
}

std::string Hasher::of_file(std::string_view bytes) const {
  std::string digest(crypto_generichash_BYTES_MIN, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(digest.data()), digest.size(),
                     bytes_of(bytes), bytes.size(), bytes_of(key_), key_.size());
  return digest;
}

std::string new_hash_key() { return random_bytes(crypto_shorthash_KEYBYTES); }

std::string new_vault_id() {
  constexpr std::string_view kConsonants = "bcdfghjklmnpqrst";
  std::string id = random_bytes(16);
  for (char& c : id) c = kConsonants[c & 0xF];
  return id;
}

}  // namespace ledgerveil::vault
