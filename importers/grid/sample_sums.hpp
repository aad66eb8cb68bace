// Arithmetic on the sampled rows, to try out a guess at which columns make up the amount.
#pragma once

#include <optional>
#include <vector>

#include "importers/grid/chain.hpp"
#include "importers/grid/column_pool.hpp"

namespace ledgerveil::importers::grid {

struct Movement {
  AmountForm form = AmountForm::kSingle;
  std::vector<AmountPart> parts;

  bool operator==(const Movement&) const = default;
};

class SampleSums {
 public:
  SampleSums(const ColumnPool& pool, std::optional<bool> newest_first)
      : pool_(pool), newest_first_(newest_first) {}

  [[nodiscard]] Chain chain_of(const Movement& movement, Column balance) const;
  [[nodiscard]] bool have_same_sizes(const Movement& left, const Movement& right) const;
  // `right` has an amount on most of the rows that `left` has, and on some it is the same size.
  [[nodiscard]] bool partly_agree(Column left, Column right) const;
  // No row has an amount in both.
  [[nodiscard]] bool take_turns(Column left, Column right) const;
  [[nodiscard]] bool is_mostly_negative(Column column) const;
  // Some other column and the fee add up to the movement, which therefore holds the fee.
  [[nodiscard]] bool has_subtotal(const Movement& movement, AmountPart fee) const;

 private:
  [[nodiscard]] Decimal value_at(Column column, std::size_t row) const;
  [[nodiscard]] Decimal amount_at(const Movement& movement, std::size_t row) const;

  const ColumnPool& pool_;
  std::optional<bool> newest_first_;
};

}  // namespace ledgerveil::importers::grid
