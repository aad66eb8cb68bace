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

Choice<Movement> MoneyChooser::by_shape() {
  constexpr std::string_view kByShape = "as nothing else looks like money";
  const std::vector<Movement> numbers = unnamed_movements(may_be_money);
  // A side that holds only whole numbers is still a side.
  for (const Movement& one : numbers) {
    if (one.parts.back().column == one.parts.front().column + 1)
      return Choice<Movement>({one}, "as two neighbours that take turns");
  }
  const std::vector<Movement> money = unnamed_movements(looks_like_money);
  Choice<Movement> choice(money.empty() ? numbers : money, kByShape);
  choice.hear({kByShape, [&](const Movement& one) { return !is_count(one); }});
  const std::vector<Movement> left = choice.candidates();
  if (left.size() == 1 && has_cents_beside(left.front())) return Choice(std::vector<Movement>());
  if (left.size() != 2 || is_count(left[0])) return choice;
  if (sums_.have_same_sizes(left[0], left[1]))
    choice.hear("as the first of two that agree", left[0]);
  // An amount and a balance that does not chain.
  const ColumnProfile& second = pool_.values(left[1].parts.front().column);
  if (pool_.values(left[0].parts.front().column).negatives > 0 && second.negatives == 0 &&
      second.nonzero() == pool_.rows())
    choice.hear("as the only one that is ever negative", left[0]);
  return choice;
}

}  // namespace ledgerveil::importers::grid
