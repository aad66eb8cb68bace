#include "backup/seal.hpp"

#include <sodium.h>

#include <array>
#include <cstdint>
#include <new>

#include "core/file.hpp"
#include "core/limits.hpp"

namespace ledgerveil::backup {
namespace {

constexpr std::size_t kPlainChunkBytes = 64 * limits::kKiB;
constexpr std::size_t kTagBytes = crypto_secretstream_xchacha20poly1305_ABYTES;
constexpr unsigned char kMoreToCome = crypto_secretstream_xchacha20poly1305_TAG_MESSAGE;
constexpr unsigned char kLastChunk = crypto_secretstream_xchacha20poly1305_TAG_FINAL;

using Stream = crypto_secretstream_xchacha20poly1305_state;
using Key = std::array<unsigned char, crypto_secretstream_xchacha20poly1305_KEYBYTES>;

// What follows the magic, byte for byte. A change to any of it gives another key or stream.
struct Header {
  std::uint8_t passes = 3;
  std::uint8_t log2_memory_bytes = 28;
  std::array<unsigned char, crypto_pwhash_argon2id_SALTBYTES> salt{};
  std::array<unsigned char, crypto_secretstream_xchacha20poly1305_HEADERBYTES> stream{};
};
static_assert(sizeof(Header) == 42);

unsigned char* raw(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

const unsigned char* raw(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

void start_sodium() {
  if (sodium_init() < 0) throw Failure("libsodium cannot start.");
}

Key derive_key(std::string_view passphrase, const Header& header) {
  Key key{};
  if (crypto_pwhash(key.data(), key.size(), passphrase.data(), passphrase.size(),
                    header.salt.data(), header.passes, std::size_t{1} << header.log2_memory_bytes,
                    crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::bad_alloc();
  }
  return key;
}

Header read_header(int descriptor) {
  const std::string bytes = next_block(descriptor, sizeof(Header));
  if (bytes.size() < sizeof(Header)) throw Unusable{"it is cut short"};
  Header header;
  bytes.copy(reinterpret_cast<char*>(&header), sizeof header);
  const std::uint64_t memory_bytes =
      header.log2_memory_bytes < 64 ? std::uint64_t{1} << header.log2_memory_bytes : 0;
  if (header.passes < 1 || header.passes > limits::kKeyPasses ||
      memory_bytes < crypto_pwhash_argon2id_MEMLIMIT_MIN ||
      memory_bytes > limits::kKeyMemoryBytes) {
    throw Unusable{"its header is damaged"};
  }
  return header;
}

}  // namespace

std::string next_block(int descriptor, std::size_t bytes) {
  Result<std::string> block = read_block(descriptor, bytes);
  if (!block) throw Unusable{"it " + block.error().message};
  return std::move(*block);
}

void seal(std::string_view plain, std::string_view passphrase, const Sink& sink) {
  start_sodium();
  Header header;
  randombytes_buf(header.salt.data(), header.salt.size());
  Stream stream;
  crypto_secretstream_xchacha20poly1305_init_push(&stream, header.stream.data(),
                                                  derive_key(passphrase, header).data());
  sink(kSealMagic);
  sink({reinterpret_cast<const char*>(&header), sizeof header});
  do {
    const std::string_view chunk = plain.substr(0, kPlainChunkBytes);
    plain.remove_prefix(chunk.size());
    std::string sealed(chunk.size() + kTagBytes, '\0');
    crypto_secretstream_xchacha20poly1305_push(&stream, raw(sealed), nullptr, raw(chunk),
                                               chunk.size(), nullptr, 0,
                                               plain.empty() ? kLastChunk : kMoreToCome);
    sink(sealed);
  } while (!plain.empty());
}

void unseal(int descriptor, std::string_view passphrase, const Sink& sink) {
  start_sodium();
  const Header header = read_header(descriptor);
  Stream stream;
  crypto_secretstream_xchacha20poly1305_init_pull(&stream, header.stream.data(),
                                                  derive_key(passphrase, header).data());
  unsigned char tag = kMoreToCome;
  for (bool is_first = true; tag != kLastChunk; is_first = false) {
    std::string sealed = next_block(descriptor, kPlainChunkBytes + kTagBytes);
    if (sealed.size() < kTagBytes) throw Unusable{"it is cut short"};
    std::string chunk(sealed.size() - kTagBytes, '\0');
    if (crypto_secretstream_xchacha20poly1305_pull(&stream, raw(chunk), nullptr, &tag, raw(sealed),
                                                   sealed.size(), nullptr, 0) != 0) {
      throw Unusable{is_first ? "the passphrase is wrong, or the file is damaged"
                              : "it is damaged or cut short"};
    }
    sink(chunk);
  }
  if (!next_block(descriptor, 1).empty()) throw Unusable{"something was added at its end"};
}

}  // namespace ledgerveil::backup
