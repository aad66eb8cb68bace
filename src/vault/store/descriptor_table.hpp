// Each distinct text of a row, masked and kept once. An index here is also its id in the vault.
#pragma once

#include <cstdint>
#include <string>

#include <vector>

#include "importers/statement.hpp"
#include "vault/account_number.hpp"
#include "vault/ledger.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

class DescriptorTable {
 public:
  [[nodiscard]] static DescriptorTable load(const Vault& vault);

  // Room that is never used costs no memory, while growing holds the table twice.
  void reserve(std::size_t more);
  // The index of this row's text, which is added in memory if it is new.
  std::uint32_t intern(const importers::Row& row, const Hasher& hasher);
  // What has been interned since the last of these two calls is written, or dropped.
  void store_new(Vault& vault);
  void forget_new();

  [[nodiscard]] const Descriptor& operator[](std::uint32_t index) const { return all_[index]; }
  [[nodiscard]] KeyedHash hash_of(std::uint32_t index) const { return hashes_[index]; }
  [[nodiscard]] std::size_t size() const { return all_.size(); }

  // Gives the descriptors and their text to `ledger`. Returns the hash of each.
  std::vector<KeyedHash> move_into(Ledger& ledger) &&;

 private:
  std::uint32_t& slot_of(KeyedHash hash);

  std::vector<Descriptor> all_;
  std::vector<KeyedHash> hashes_;
  std::vector<std::uint32_t> slots_;  // Indexes, by hash. Filled on the first `intern`.
  std::size_t stored_count_ = 0;
  std::vector<AccountNumber> new_ibans_;
  TextArena text_;
  std::string scratch_;
};

// Deletes the text that no transaction has any more.
void delete_unused_descriptors(Vault& vault);

}  // namespace ledgerveil::vault
