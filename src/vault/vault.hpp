// An open vault. It holds the home's one lock and one transaction for as long as it lives, so a
// command sees no other writer, and whatever it does not commit never happened.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/file.hpp"
#include "core/home.hpp"
#include "sqlite/database.hpp"
#include "vault/hasher.hpp"

namespace ledgerveil::vault {

class HomeLock {
 public:
  // Waits for any other holder. Creates the home if there is none.
  [[nodiscard]] static HomeLock acquire(const Home& home);
  // Empty, too, where the home cannot be written to.
  [[nodiscard]] static std::optional<HomeLock> acquire_if_free(const Home& home);

 private:
  explicit HomeLock(const Home& home);

  FileDescriptor file_;
};

enum class Counter : std::uint8_t { kAccount, kImport, kTransaction, kParty, kRule };

// Which state of which vault a view was published from.
struct Stamp {
  std::string vault_id;
  std::int64_t revision = 0;

  bool operator==(const Stamp&) const = default;
};

class Vault {
 public:
  // Each throws, and leaves the file as it is, if the vault is damaged or from a newer release.
  // Creates the vault if there is none.
  [[nodiscard]] static Vault open(const Home& home);
  [[nodiscard]] static Vault open(const Home& home, HomeLock lock);
  // For a command that will not commit. An empty one in memory stands in for a missing vault, and
  // a copy in memory for one that cannot be written to.
  [[nodiscard]] static Vault open_to_read(const Home& home);

  [[nodiscard]] const Home& home() const { return home_; }
  [[nodiscard]] sqlite::Database& database() { return database_; }
  [[nodiscard]] const sqlite::Database& database() const { return database_; }
  [[nodiscard]] const Hasher& hasher() const { return hasher_; }
  [[nodiscard]] Stamp stamp() const;

  [[nodiscard]] std::int64_t last(Counter counter) const;
  // Takes `count` numbers that were never used, and returns the first.
  std::int64_t take(Counter counter, std::int64_t count = 1);

  void raise_revision();
  // Keeps the lock.
  void commit();

 private:
  // Kept, since an import may take thousands of numbers one by one.
  struct Taking {
    sqlite::Statement read;
    sqlite::Statement raise;
  };

  Vault(Home home, std::optional<HomeLock> lock, sqlite::Database database);

  Home home_;
  std::optional<HomeLock> lock_;
  sqlite::Database database_;
  Hasher hasher_;
  std::array<std::optional<Taking>, 5> takings_;  // By counter, once it is used.
};

// Throws unless every page of the file is sound.
void require_intact(const sqlite::Database& database);

}  // namespace ledgerveil::vault
