// The search behind choose_money_columns. money_columns.cpp goes by headings and balances, and
// unnamed_money.cpp by the shape of the values.
#pragma once

#include <optional>
#include <vector>

#include "importers/grid/column_pool.hpp"
#include "importers/grid/sample_sums.hpp"
#include "importers/notation/choice.hpp"

namespace ledgerveil::importers::grid {

inline bool holds_numbers(const ColumnProfile& values) { return values.is_mostly(values.numbers); }

inline bool may_be_money(const ColumnProfile& values) {
  return holds_numbers(values) && values.nonzero() > 0 &&
         (values.serials == 0 || values.amounts > 0);
}

inline constexpr std::string_view kByBalance = "as the running balance shows";

class MoneyChooser {
 public:
  MoneyChooser(ColumnPool& pool, std::optional<bool> newest_first)
      : pool_(pool), sums_(pool, newest_first) {}

  bool choose(Columns& columns);

 private:
  std::optional<Movement> by_chain(const std::vector<Movement>& movements);
  [[nodiscard]] std::vector<Column> sides_headed(Term side) const;
  std::optional<Movement> debit_and_credit();
  Choice<Movement> single_amount();
  Choice<Movement> by_headings();
  [[nodiscard]] bool is_converted(Column amount, Column code, Column other) const;
  bool prefer_converted(Movement& movement);
  void complete_pair(Movement& pair) const;
  [[nodiscard]] std::vector<Column> unnamed(ColumnPool::Test test) const;
  [[nodiscard]] std::vector<Movement> unnamed_movements(ColumnPool::Test test) const;
  [[nodiscard]] bool is_count(const Movement& movement) const;
  [[nodiscard]] bool has_cents_beside(const Movement& movement) const;
  Choice<Movement> by_shape();
  AmountPart choose_fee(const Movement& movement);

  ColumnPool& pool_;
  SampleSums sums_;
  Column balance_ = kNoColumn;
};

}  // namespace ledgerveil::importers::grid
