// The meanings of a ledger's rows while they are being worked out. Each step in this folder settles
// the rows that it can, and leaves alone what the owner or an earlier step has settled.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "enrich/enrich.hpp"

namespace ledgerveil::enrich {

// An index into the ledger's entries, which are in the order of their dates.
using Row = std::uint32_t;

inline constexpr Meaning kExternalTransfer{.category = name_of(Category::kTransfer),
                                           .kind = Kind::kTransfer,
                                           .source = CategorySource::kPattern,
                                           .is_external = true};

struct Workings {
  const vault::Ledger& ledger;
  const Parties& parties;
  const Rulings& rulings;
  std::vector<Meaning> meanings;
  std::vector<TransferChance> chances;  // kNever once a row's counterpart is found.
  // For a row with parts, what its counterpart would show: no fee, or only the transferred part.
  std::unordered_map<Row, Part> main_parts;

  [[nodiscard]] Row size() const { return static_cast<Row>(ledger.entries.size()); }
  [[nodiscard]] const vault::Entry& entry(Row row) const { return ledger.entries[row]; }
  [[nodiscard]] const vault::Account& account(Row row) const {
    return ledger.account(entry(row).account);
  }
  [[nodiscard]] const Party& party(Row row) const { return parties.all[parties.of_entry[row]]; }
  [[nodiscard]] const Clue& clue(Row row) const {
    return parties.clues[parties.clue_of_entry[row]];
  }
  [[nodiscard]] bool have_one_party(Row row, Row other) const {
    return parties.of_entry[row] == parties.of_entry[other];
  }
  [[nodiscard]] bool is_ruled(Row row) const { return rulings.contains(row); }
  [[nodiscard]] Money moved(Row row) const {
    const auto found = main_parts.find(row);
    return found == main_parts.end() ? entry(row).amount : found->second.amount;
  }
  // Such an amount seldom meets its equal by chance.
  [[nodiscard]] bool has_cents(Row row) const {
    return moved(row).minor() % account(row).currency.scale() != 0;
  }
  // Money enough to matter if it were misjudged.
  [[nodiscard]] bool is_large(Row row) const;
  // Another of the owner's accounts whose number the row gives; 0 if none. The last four digits
  // match by chance, so they only choose among accounts for a sure transfer.
  [[nodiscard]] vault::AccountId named_account(Row row) const;

  template <typename Predicate>
  [[nodiscard]] std::vector<Row> rows_where(Predicate holds) const {
    std::vector<Row> rows;
    for (Row row = 0; row < size(); ++row) {
      if (holds(row)) rows.push_back(row);
    }
    return rows;
  }

  // Makes `row` a transfer within the ledger, whose money shows again in `other`.
  void move_to(Row row, Row other);
  void pair(Row row, Row other) {
    move_to(row, other);
    move_to(other, row);
  }
};

struct Match {
  Row seeker = 0;
  Row found = 0;
};

// For each seeker, the nearest row of the opposite amount in its currency that `accepts` takes, no
// more than so many days before or after it. No row is found twice.
[[nodiscard]] std::vector<Match> match_opposites(
    const Workings& work, std::span<const Row> seekers, int days_before, int days_after,
    const std::function<bool(Row seeker, Row other)>& accepts);

// The rows that their files tie together, by the hash in `Ledger::links`.
[[nodiscard]] std::map<vault::KeyedHash, std::vector<Row>> linked_rows(const Workings& work);

}  // namespace ledgerveil::enrich
