#include "vault/store/descriptor_table.hpp"

#include <algorithm>
#include <bit>

#include "sqlite/bulk_insert.hpp"
#include "vault/mask.hpp"

namespace ledgerveil::vault {
namespace {

constexpr std::uint32_t kNoIndex = ~0U;

std::string pack(const std::vector<KeyedHash>& hashes) {
  std::string bytes;
  for (const KeyedHash hash : hashes) {
    for (int shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(hash >> shift);
  }
  return bytes;
}

std::vector<KeyedHash> unpack(std::string_view bytes) {
  std::vector<KeyedHash> hashes;
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    std::uint64_t hash = 0;
    for (int at = 7; at >= 0; --at) hash = hash << 8 | static_cast<unsigned char>(bytes[at]);
    hashes.push_back(static_cast<KeyedHash>(hash));
  }
  return hashes;
}

}  // namespace

DescriptorTable DescriptorTable::load(const Vault& vault) {
  DescriptorTable table;
  table.stored_count_ = vault.database().integer("SELECT max(id) + 1 FROM descriptors").value_or(0);
  table.all_.resize(table.stored_count_);
  table.hashes_.resize(table.stored_count_);
  sqlite::Statement row = vault.database().query(
      "SELECT id, text_hash, name, memo, type, bank_category, merchant_code, counterparty_hash,"
      " identifier_hashes, activity FROM descriptors");
  while (row.step()) {
    table.hashes_.at(row.integer(0)) = row.integer(1);
    table.all_.at(row.integer(0)) = {.name = table.text_.copy(row.text(2)),
                                     .memo = table.text_.copy(row.text(3)),
                                     .type = table.text_.copy(row.text(4)),
                                     .bank_category = table.text_.copy(row.text(5)),
                                     .merchant_code = static_cast<std::uint16_t>(row.integer(6)),
                                     .activity = static_cast<Activity>(row.integer(9)),
                                     .counterparty_account = row.integer(7),
                                     .identifiers = unpack(row.blob(8))};
  }
  return table;
}

// Open addressing, since a node for each of a million descriptors costs more than their text.
std::uint32_t& DescriptorTable::slot_of(KeyedHash hash) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = static_cast<std::uint64_t>(hash) >> 1 & mask;
  while (slots_[at] != kNoIndex && hashes_[slots_[at]] != hash) at = (at + 1) & mask;
  return slots_[at];
}

void DescriptorTable::reserve(std::size_t more) {
  const std::size_t most = all_.size() + more;
  if (most <= all_.capacity()) return;
  all_.reserve(std::max(most, 2 * all_.size()));
  hashes_.reserve(all_.capacity());
}

std::uint32_t DescriptorTable::intern(const importers::Row& row, const Hasher& hasher) {
  if (slots_.size() <= 2 * hashes_.size()) {
    slots_.assign(std::bit_ceil(4 * hashes_.size() + 1024), kNoIndex);
    for (std::uint32_t index = 0; index < hashes_.size(); ++index) {
      if (hashes_[index] != 0) slot_of(hashes_[index]) = index;
    }
  }
  scratch_ = std::to_string(row.merchant_code);
  for (const std::string_view part :
       {row.name, row.memo, row.type, row.bank_category, row.counterparty_account}) {
    scratch_.append(1, '\0').append(part);
  }
  if (row.activity != Activity::kUnstated) scratch_ += {'\0', static_cast<char>(row.activity)};
  const KeyedHash hash = hasher.of_text(scratch_);
  std::uint32_t& index = slot_of(hash);
  if (index != kNoIndex) return index;
  index = static_cast<std::uint32_t>(all_.size());

  Descriptor& added = all_.emplace_back();
  const auto masked = [&](std::string_view part) {
    return part.empty() ? std::string_view() : text_.copy(mask(part, hasher, added.identifiers));
  };
  added.name = masked(row.name);
  added.memo = masked(row.memo);
  added.type = masked(row.type);
  added.bank_category = masked(row.bank_category);
  added.merchant_code = row.merchant_code;
  added.activity = row.activity;
  added.counterparty_account = hasher.of_number(row.counterparty_account);
  if (added.counterparty_account != 0 || !added.identifiers.empty()) {
    for (const std::string_view part : {row.name, row.memo, row.counterparty_account}) {
      for (const std::string_view iban : find_ibans(part))
        new_ibans_.push_back(AccountNumber::of(iban, "", hasher));
    }
  }
  hashes_.push_back(hash);
  return index;
}

void DescriptorTable::store_new(Vault& vault) {
  sqlite::BulkInsert descriptors(vault.database(),
                                 "INSERT INTO descriptors VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                 sqlite::rows_at_once_for(all_.size() - stored_count_));
  for (; stored_count_ < all_.size(); ++stored_count_) {
    const Descriptor& added = all_[stored_count_];
    descriptors.add(stored_count_, hashes_[stored_count_], added.name, added.memo, added.type,
                    added.bank_category, added.merchant_code, added.counterparty_account,
                    sqlite::Blob{pack(added.identifiers)}, static_cast<int>(added.activity));
  }
  descriptors.finish();
  sqlite::Statement insert =
      vault.database().prepare("INSERT OR IGNORE INTO ibans VALUES (?, ?, ?)");
  for (const AccountNumber& iban : new_ibans_) insert.run(iban.hash, iban.local, iban.routed);
  new_ibans_.clear();
}

void DescriptorTable::forget_new() {
  new_ibans_.clear();
  for (; all_.size() > stored_count_; all_.pop_back(), hashes_.pop_back()) {
    slot_of(hashes_.back()) = kNoIndex;  // The newest is on no older one's way to its slot.
  }
}

std::vector<KeyedHash> DescriptorTable::move_into(Ledger& ledger) && {
  ledger.descriptors = std::move(all_);
  ledger.text = std::move(text_);
  return std::move(hashes_);
}

void delete_unused_descriptors(Vault& vault) {
  vault.database().run(
      "DELETE FROM descriptors WHERE id NOT IN"
      " (SELECT descriptor_id FROM sightings UNION ALL SELECT descriptor_id FROM cash_entries)");
}

}  // namespace ledgerveil::vault
