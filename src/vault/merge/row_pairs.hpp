// The bookkeeping of pairing a file's rows with stored ones: which are still free, and how to go
// through those that could be a pair in time that grows with their number, not its square.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <unordered_set>
#include <utility>
#include <vector>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {

class RowPairs {
 public:
  using Key = std::array<std::int64_t, 4>;
  using KeyOf = Key (*)(const Sighting&);
  using Indexes = std::vector<std::uint32_t>;

  RowPairs(std::span<const Sighting> rows, std::vector<const Sighting*> stored)
      : rows_(rows), stored_(std::move(stored)), of_row_(rows.size()) {}

  [[nodiscard]] const std::vector<const Sighting*>& stored() const { return stored_; }
  [[nodiscard]] const std::vector<TransactionId>& of_row() const { return of_row_; }
  [[nodiscard]] std::size_t count() const { return taken_.size(); }
  [[nodiscard]] bool is_taken(const Sighting& stored) const {
    return taken_.contains(stored.transaction);
  }

  void take(std::uint32_t row, const Sighting& stored) {
    of_row_[row] = stored.transaction;
    taken_.insert(stored.transaction);
  }

  // Calls `visit` with the free rows and stored sightings of each key that both sides have.
  template <typename Visit>
  void for_each_group(KeyOf key_of, Visit visit) const {
    if (count() == rows_.size()) return;
    // A stored sighting's index is offset by the number of rows, which sorts it after them.
    std::vector<std::pair<Key, std::uint32_t>> keyed;
    const auto row_count = static_cast<std::uint32_t>(rows_.size());
    keyed.reserve(row_count + stored_.size() - 2 * count());
    for (std::uint32_t row = 0; row < row_count; ++row) {
      if (of_row_[row] == 0) keyed.emplace_back(key_of(rows_[row]), row);
    }
    for (std::uint32_t at = 0; at < stored_.size(); ++at) {
      if (!is_taken(*stored_[at])) keyed.emplace_back(key_of(*stored_[at]), row_count + at);
    }
    std::sort(keyed.begin(), keyed.end());

    Indexes rows;
    std::vector<const Sighting*> stored;
    for (std::size_t at = 0; at < keyed.size(); ++at) {
      const auto& [key, index] = keyed[at];
      index < row_count ? rows.push_back(index) : stored.push_back(stored_[index - row_count]);
      if (at + 1 < keyed.size() && keyed[at + 1].first == key) continue;
      if (!rows.empty() && !stored.empty()) visit(rows, stored);
      rows.clear();
      stored.clear();
    }
  }

  template <typename Allows>
  void pair_in_order(KeyOf key_of, Allows allows) {
    for_each_group(key_of, [&](const Indexes& rows, const std::vector<const Sighting*>& stored) {
      auto row = rows.begin();
      for (const Sighting* candidate : stored) {
        if (row == rows.end()) break;
        if (!is_taken(*candidate) && allows(rows_[*row], *candidate)) take(*row++, *candidate);
      }
    });
  }

  // Within each key, gives a row the first that `fits` of the stored sightings whose `place_of` is
  // nearest to its own.
  template <typename PlaceOf, typename Fits>
  void pair_neighbours(KeyOf key_of, PlaceOf place_of, Fits fits) {
    constexpr int kNeighbours = 48;  // Keeps a crowd of equal amounts linear.
    for_each_group(key_of, [&](const Indexes& rows, const std::vector<const Sighting*>& stored) {
      std::multimap<decltype(place_of(rows_[0])), const Sighting*> pool;
      for (const Sighting* candidate : stored) pool.emplace(place_of(*candidate), candidate);
      for (const std::uint32_t row : rows) {
        auto after = pool.lower_bound(place_of(rows_[row]));
        auto before = after;
        for (int step = 0; step < kNeighbours; ++step) {
          const bool forward = step % 2 == 0;
          if (forward ? after == pool.end() : before == pool.begin()) continue;
          const auto candidate = forward ? after++ : --before;
          if (is_taken(*candidate->second) || !fits(rows_[row], *candidate->second)) continue;
          take(row, *candidate->second);
          pool.erase(candidate);
          break;
        }
      }
    });
  }

 private:
  std::span<const Sighting> rows_;
  std::vector<const Sighting*> stored_;
  std::vector<TransactionId> of_row_;
  std::unordered_set<TransactionId> taken_;
};

}  // namespace ledgerveil::vault
