// One currency's ledger, in the form that the analyses read. Names are interned and rows are in
// date order, so that a million of them can be grouped without comparing any text.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/category.hpp"
#include "core/date.hpp"
#include "core/money.hpp"

namespace ledgerveil::analysis {

struct Entry {
  std::int64_t id = 0;
  Money amount;  // Money out is negative.
  Date date;
  // Indexes into the History's lists.
  std::uint32_t merchant = 0;
  std::uint32_t category = 0;
  std::uint32_t account = 0;
  std::int32_t import_seq = 0;
  Kind kind = Kind::kSpend;
  bool is_external = false;  // A transfer whose other leg was not imported.
  bool is_brand = false;     // Its category comes from a well-known name.
};

// A share of a transaction. Series are found among whole transactions, and totals are over these.
struct Part {
  Money amount;
  std::uint32_t category = 0;
  Kind kind = Kind::kSpend;
  bool is_external = false;

  [[nodiscard]] bool is_spend() const { return kind == Kind::kSpend || kind == Kind::kRefund; }
};

// Pointers into History::entries, so that their own order is date order.
using Rows = std::vector<const Entry*>;
using RowSpan = std::span<const Entry* const>;

struct Account {
  Period covered;
  std::vector<Period> gaps;
  bool is_liquid = true;  // Not a loan, an investment or an asset.
  bool is_closed = false;

  [[nodiscard]] int days_covered(Period period) const;
  [[nodiscard]] bool covers(Period period) const {
    return days_covered(period) == period.length_days();
  }
};

struct CategoryTraits {
  std::string name;
  bool is_fixed_cost = false;

  // Where people pay as they go, so that it takes more to show that payments are a bill.
  [[nodiscard]] bool is_everyday() const;
  // Where the same small price is often paid again and again: coffees and fares.
  [[nodiscard]] bool has_set_prices() const {
    return name == Category::kDining || name == Category::kTransport;
  }
  // Where round amounts repeat by chance.
  [[nodiscard]] bool has_round_amounts() const {
    return name == Category::kPeople || name == Category::kCash;
  }
};

struct History {
  std::vector<Entry> entries;  // By date, then id.
  std::vector<std::string> merchants;
  std::vector<CategoryTraits> categories;
  std::vector<Account> accounts;
  std::unordered_map<std::int64_t, std::vector<Part>> splits;  // By the id of an entry.
  Date as_of;  // The last day that any account covers.

  [[nodiscard]] std::span<const Entry> entries_in(Period period) const;

  void for_each_part(const Entry& entry, const auto& visit) const {
    const auto split = splits.find(entry.id);
    if (split == splits.end()) {
      visit(Part{entry.amount, entry.category, entry.kind, entry.is_external});
    } else {
      for (const Part& part : split->second) visit(part);
    }
  }
};

// All that was spent at one merchant, or all the income from one. It is never empty.
using Party = Rows;

// Leaves out transfers, refunds and rows of no amount. The result points into `history`.
[[nodiscard]] std::vector<Party> group_by_party(const History& history);

[[nodiscard]] RowSpan rows_in(RowSpan rows, Period period);

// Estimates are worked out in floating point, as positive counts of minor units.
[[nodiscard]] inline double size_of(Money amount) {
  return static_cast<double>(amount.abs().minor());
}
[[nodiscard]] Money nearest_money(double minor_units);

}  // namespace ledgerveil::analysis
