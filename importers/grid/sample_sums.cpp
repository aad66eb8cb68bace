#include "importers/grid/sample_sums.hpp"

namespace ledgerveil::importers::grid {

Decimal SampleSums::value_at(Column column, std::size_t row) const {
  return pool_.values(column).values[row].value_or(Decimal());
}

Decimal SampleSums::amount_at(const Movement& movement, std::size_t row) const {
  Decimal sum;
  for (const auto& [column, is_subtracted] : movement.parts) {
    sum += is_subtracted ? -value_at(column, row) : value_at(column, row);
  }
  return sum;
}

Chain SampleSums::chain_of(const Movement& movement, Column balance) const {
  if (balance == kNoColumn) return {};
  std::vector<Step> steps(pool_.rows());
  for (std::size_t row = 0; row < steps.size(); ++row) {
    steps[row] = {amount_at(movement, row), pool_.values(balance).values[row]};
  }
  return fit_chain(steps, newest_first_);
}

bool SampleSums::have_same_sizes(const Movement& left, const Movement& right) const {
  for (std::size_t row = 0; row < pool_.rows(); ++row) {
    if (amount_at(left, row).abs() != amount_at(right, row).abs()) return false;
  }
  return true;
}

bool SampleSums::partly_agree(Column left, Column right) const {
  bool agree = false;
  for (std::size_t row = 0; row < pool_.rows(); ++row) {
    const Decimal size = value_at(left, row).abs();
    if (size.is_zero() && !value_at(right, row).is_zero()) return false;
    agree |= !size.is_zero() && size == value_at(right, row).abs();
  }
  return agree && 2 * pool_.values(right).nonzero() > pool_.values(left).nonzero();
}

bool SampleSums::take_turns(Column left, Column right) const {
  for (std::size_t row = 0; row < pool_.rows(); ++row) {
    if (!value_at(left, row).is_zero() && !value_at(right, row).is_zero()) return false;
  }
  return true;
}

bool SampleSums::is_mostly_negative(Column column) const {
  return pool_.values(column).negatives > pool_.values(column).positives;
}

bool SampleSums::has_subtotal(const Movement& movement, AmountPart fee) const {
  for (Column column = 0; column < pool_.size(); ++column) {
    const bool is_other = column != fee.column && pool_.values(column).nonzero() > 0;
    if (is_other && have_same_sizes({AmountForm::kSingle, {{column}, fee}}, movement)) return true;
  }
  return false;
}

}  // namespace ledgerveil::importers::grid
