// Finds the amount among columns whose headings are missing or unknown.
#include <algorithm>
#include <cstdint>

#include "importers/grid/money_chooser.hpp"

namespace ledgerveil::importers::grid {
namespace {

// The search for a chain is cubic in these, and no bank has more.
constexpr std::size_t kMostUnnamedColumns = 10;

bool looks_like_money(const ColumnProfile& values) {
  return may_be_money(values) && values.amounts > 0;
}

}  // namespace

std::vector<Column> MoneyChooser::unnamed(ColumnPool::Test test) const {
  std::vector<Column> found = pool_.unknown(test);
  found.resize(std::min(found.size(), kMostUnnamedColumns));
  return found;
}

// Each column that most rows fill, and each two that take turns.
std::vector<Movement> MoneyChooser::unnamed_movements(ColumnPool::Test test) const {
  const std::vector<Column> found = unnamed(test);
  const auto covers = [&](std::size_t count) { return 5 * count >= 3 * pool_.rows(); };
  std::vector<Movement> movements;
  std::vector<bool> is_paired(found.size());
  for (std::size_t first = 0; first < found.size(); ++first) {
    const std::size_t filled = pool_.values(found[first]).nonzero();
    for (std::size_t second = first + 1; second < found.size(); ++second) {
      if (!covers(filled + pool_.values(found[second]).nonzero())) continue;
      if (!sums_.take_turns(found[first], found[second])) continue;
      const bool is_signed =
          sums_.is_mostly_negative(found[first]) || sums_.is_mostly_negative(found[second]);
      movements.push_back(
          {AmountForm::kUnnamedPair, {{found[first], !is_signed}, {found[second]}}});
      is_paired[first] = is_paired[second] = true;
    }
    if (!is_paired[first] && covers(filled))
      movements.push_back({AmountForm::kSingle, {{found[first]}}});
  }
  return movements;
}

// Mostly bare whole numbers, and not on every row: a quantity, or a cheque's number.
bool MoneyChooser::is_count(const Movement& movement) const {
  const ColumnProfile& values = pool_.values(movement.parts.front().column);
  return movement.parts.size() == 1 && !values.is_mostly(values.amounts) &&
         values.filled < pool_.rows();
}

// Whole amounts and then numbers below 100: a decimal comma that was taken for a delimiter.
bool MoneyChooser::has_cents_beside(const Movement& movement) const {
  const Column column = movement.parts.front().column;
  if (column + 1 == pool_.size()) return false;
  const auto all_whole = [&](Column of, std::int64_t below) {
    const auto& values = pool_.values(of).values;
    return std::all_of(values.begin(), values.end(), [&](std::optional<Decimal> value) {
      return value && value->millionths() % 1'000'000 == 0 &&
             value->millionths() / 1'000'000 < below;
    });
  };
  return all_whole(column, INT64_MAX) && all_whole(column + 1, 100) &&
         pool_.values(column + 1).amounts == 0;
}

std::optional<Movement> MoneyChooser::by_shape() {
  if (is_open_) return std::nullopt;
  std::vector<Movement> movements = unnamed_movements(looks_like_money);
  // A side that holds only whole numbers is still a side.
  for (const Movement& movement : unnamed_movements(may_be_money)) {
    const bool are_neighbours = movement.parts.back().column == movement.parts.front().column + 1;
    if (are_neighbours) return movement;
  }
  if (movements.empty()) movements = unnamed_movements(may_be_money);
  if (movements.size() > 1)
    std::erase_if(movements, [&](const Movement& one) { return is_count(one); });
  if (movements.size() == 1)
    return has_cents_beside(movements.front()) ? std::nullopt : std::optional(movements.front());
  if (movements.size() != 2) return std::nullopt;
  // An amount and a balance that does not chain, if only the first is ever negative.
  const ColumnProfile& second = pool_.values(movements[1].parts.front().column);
  const bool is_balance = pool_.values(movements[0].parts.front().column).negatives > 0 &&
                          second.negatives == 0 && second.nonzero() == pool_.rows() &&
                          !sums_.have_same_sizes(movements[0], movements[1]);
  if (is_balance || sums_.have_same_sizes(movements[0], movements[1])) return movements.front();
  return std::nullopt;
}

}  // namespace ledgerveil::importers::grid
