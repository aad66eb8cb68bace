#include "importers/pdf/proof.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>

namespace ledgerveil::importers::pdf {
namespace {

using Finding = std::optional<Mismatch>;

// With no column for balances, one that is overdrawn is printed among the debits.
std::vector<Decimal> values_of(const Figure& figure, bool is_owed) {
  std::vector values = {figure.amount.as_balance(is_owed)};
  if (figure.column != Direction::kUnknown && figure.amount.mark == Direction::kUnknown &&
      figure.kind != FigureKind::kTotal) {
    values.insert(values.begin(), figure.amount.going(figure.column));
  }
  return values;
}

class Prover {
 public:
  Prover(std::vector<Step> steps, const Stated& stated, bool is_owed)
      : stated_(stated), proof_{.steps = std::move(steps), .is_owed = is_owed} {
    for (const Step& step : proof_.steps) {
      (step.amount.is_negative() ? out_ : in_) += step.amount.abs();
      if (!step.entry->amount) continue;
      first_line_ = std::min(first_line_, step.entry->line);
      last_line_ = std::max(last_line_, step.entry->line);
    }
  }

  Result<Proof, Mismatch> run() && {
    const bool has_balances = std::any_of(proof_.steps.begin(), proof_.steps.end(),
                                          [](const Step& step) { return step.entry->balance; });
    Finding finding = has_balances ? follow_running_balance() : join_ends();
    if (!finding) finding = check_days();
    if (!finding) finding = check_totals();
    if (finding) return *std::move(finding);
    return std::move(proof_);
  }

 private:
  [[nodiscard]] Decimal net() const { return in_ - out_; }

  // The figures that may be this end. One that is called so leaves no room for those that are not.
  [[nodiscard]] std::vector<const StatedFigure*> candidates(FigureKind end) const {
    const bool is_named = binding(end) != nullptr;
    std::vector<const StatedFigure*> named;
    std::vector<const StatedFigure*> unnamed;
    for (const StatedFigure& stated : stated_.figures) {
      const Figure& figure = *stated.figure;
      const bool is_opening = end == FigureKind::kOpening;
      const bool is_on_its_side = figure.label.has_any({Sense::kEarlier, Sense::kLater})
                                      ? figure.label.has(Sense::kEarlier) == is_opening
                                  : is_opening ? figure.line < first_line_
                                               : figure.line > last_line_;
      if (figure.kind == end) {
        if (stated.is_binding || !is_named) named.push_back(&stated);
      } else if (stated.is_binding &&
                 (figure.kind == FigureKind::kBalance ||
                  (figure.kind == FigureKind::kCarried && is_on_its_side) ||
                  (figure.kind == FigureKind::kTotal && end == FigureKind::kClosing &&
                   stated_.is_debt && figure.label.direction(true) == Direction::kUnknown))) {
        unnamed.push_back(&stated);
      }
    }
    if (!is_named) named.insert(named.end(), unnamed.begin(), unnamed.end());
    return named;
  }

  [[nodiscard]] const Figure* binding(FigureKind end) const {
    for (const StatedFigure& stated : stated_.figures) {
      if (stated.figure->kind == end && stated.is_binding) return stated.figure;
    }
    return nullptr;
  }

  // Of several, the one that stands last before the rows is beside the account's own title.
  [[nodiscard]] const StatedFigure* find(FigureKind end, Decimal value) const {
    const StatedFigure* found = nullptr;
    for (const StatedFigure* stated : candidates(end)) {
      const std::vector<Decimal> values = values_of(*stated->figure, proof_.is_owed);
      if (std::count(values.begin(), values.end(), value) == 0) continue;
      if (found == nullptr ||
          (end == FigureKind::kOpening ? stated->figure->line < first_line_ : !found->date)) {
        found = stated;
      }
    }
    return found;
  }

  [[nodiscard]] Mismatch missed(const Figure& figure, std::string subject, Decimal value) const {
    return {std::move(subject), figure.page, values_of(figure, proof_.is_owed).front() - value,
            proof_.steps.size()};
  }

  // Some banks print a day's closing balance on its first row, or on all of them.
  [[nodiscard]] std::vector<std::optional<Decimal>> balances(bool is_by_day) const {
    const std::vector<Step>& steps = proof_.steps;
    std::vector<std::optional<Decimal>> all;
    for (std::size_t at = 0; at < steps.size(); ++at) {
      const std::optional<Amount>& balance = steps[at].entry->balance;
      all.push_back(balance ? std::optional(balance->as_balance(proof_.is_owed)) : std::nullopt);
      if (is_by_day && at > 0 && steps[at - 1].entry->amount && steps[at].entry->amount &&
          steps[at].date == steps[at - 1].date && all[at - 1] &&
          (!all[at] || all[at] == all[at - 1])) {
        all[at] = std::exchange(all[at - 1], std::nullopt);
      }
    }
    return all;
  }

  Finding follow_running_balance() {
    Finding nearest;
    const std::vector<Step> listed = proof_.steps;
    for (const bool is_newest_first : orders_to_try(listed)) {
      proof_.steps = listed;
      if (is_newest_first) std::reverse(proof_.steps.begin(), proof_.steps.end());
      for (const bool is_by_day : {false, true}) {
        const Finding finding = follow(balances(is_by_day));
        if (!finding) return std::nullopt;
        if (!nearest || finding->is_nearer_than(*nearest)) nearest = finding;
      }
    }
    return nearest;
  }

  Finding follow(const std::vector<std::optional<Decimal>>& balances) {
    const std::vector<Step>& steps = proof_.steps;
    std::optional<std::size_t> first;
    std::size_t last = 0;
    Decimal moved;
    Decimal opening;
    for (std::size_t at = 0; at < steps.size(); ++at) {
      moved += steps[at].amount;
      if (!balances[at]) continue;
      if (!first) opening = *balances[at] - moved;
      if (const Decimal off = *balances[at] - opening - moved; !off.is_zero()) {
        return Mismatch{"the running balance", steps[at].entry->page, off, at};
      }
      first = first.value_or(at);
      last = at;
    }
    set_ends(opening);
    if (const Figure* stated = binding(FigureKind::kOpening); stated && !proof_.opening_figure) {
      return missed(*stated, "the opening balance", opening);
    }
    if (const Figure* stated = binding(FigureKind::kClosing); stated && !proof_.closing_figure) {
      return missed(*stated, "the closing balance", opening + net());
    }
    // With no opening balance, only the first day's rows may go untested.
    const bool starts_well =
        proof_.opening_figure || (steps[*first].date == steps[0].date && last > *first);
    const bool ends_well = proof_.closing_figure || last + 1 == steps.size();
    if (!starts_well || !ends_well) return Mismatch{};
    proof_.has_running_balance = std::any_of(steps.begin(), steps.end(), [](const Step& step) {
      return step.entry->amount && step.entry->balance;
    });
    return std::nullopt;
  }

  void set_ends(Decimal opening) {
    proof_.opening = opening;
    proof_.closing = opening + net();
    proof_.opening_figure = find(FigureKind::kOpening, opening);
    proof_.closing_figure = find(FigureKind::kClosing, opening + net());
  }

  // Two plain balances could be taken the wrong way round, and every sign with them.
  static bool are_in_order(const StatedFigure& opening, const StatedFigure& closing) {
    if (opening.figure->kind == FigureKind::kOpening ||
        closing.figure->kind == FigureKind::kClosing) {
      return true;
    }
    if (opening.date && closing.date) return *opening.date < *closing.date;
    return opening.figure < closing.figure;
  }

  Finding join_ends() {
    const std::vector<const StatedFigure*> closings = candidates(FigureKind::kClosing);
    Finding nearest;
    for (const StatedFigure* opening : candidates(FigureKind::kOpening)) {
      for (const Decimal value : values_of(*opening->figure, proof_.is_owed)) {
        for (const StatedFigure* closing : closings) {
          if (!are_in_order(*opening, *closing)) continue;
          const std::vector<Decimal> values = values_of(*closing->figure, proof_.is_owed);
          if (std::count(values.begin(), values.end(), value + net()) > 0) {
            set_ends(value);
            return std::nullopt;
          }
          const Mismatch next = missed(*closing->figure, "the closing balance", value + net());
          const bool is_stated = opening->is_binding && closing->is_binding;
          if (is_stated && (!nearest || next.is_nearer_than(*nearest))) nearest = next;
        }
      }
    }

    if (nearest && binding(FigureKind::kOpening)) return nearest;
    const Finding by_totals = match_totals();
    return by_totals && nearest ? nearest : by_totals;
  }

  [[nodiscard]] std::vector<const Figure*> totals(Direction direction) const {
    std::vector<const Figure*> found;
    for (const StatedFigure& stated : stated_.figures) {
      const Figure& figure = *stated.figure;
      if (figure.kind != FigureKind::kTotal || !stated.is_binding) continue;
      const Direction said = figure.label.direction(stated_.is_debt);
      if ((said == Direction::kUnknown ? figure.column : said) == direction)
        found.push_back(&figure);
    }
    return found;
  }

  // One total of that way, or those of its sections together.
  [[nodiscard]] Finding match_total(Direction direction, Decimal sum) const {
    const std::vector<const Figure*> stated = totals(direction);
    Decimal together;
    for (const Figure* figure : stated) {
      if (figure->amount.size == sum) return std::nullopt;
      if (figure->line > first_line_) together += figure->amount.size;
    }
    if (together == sum && (!sum.is_zero() || stated.empty())) return std::nullopt;
    if (stated.empty()) return Mismatch{};
    return Mismatch{
        direction == Direction::kIn ? "the total of money in" : "the total of money out",
        stated.front()->page, stated.front()->amount.size - sum, proof_.steps.size()};
  }

  [[nodiscard]] Finding match_totals() const {
    Finding finding = match_total(Direction::kIn, in_);
    if (!finding) finding = match_total(Direction::kOut, out_);
    if (!finding || !stated_.is_debt) return finding;
    // A card that is paid off each month may state only what it cost.
    for (const StatedFigure* closing : candidates(FigureKind::kClosing)) {
      if (closing->figure->amount.size == net().abs() && !net().is_zero()) return std::nullopt;
    }
    return finding;
  }

  [[nodiscard]] Finding check_days() const {
    if (!proof_.opening) return std::nullopt;
    std::vector<Step> steps = proof_.steps;
    std::ranges::stable_sort(steps, {}, &Step::date);
    std::vector<Decimal> after = {*proof_.opening};
    for (const Step& step : steps) after.push_back(after.back() + step.amount);
    for (const StatedDay& day : stated_.days) {
      const Decimal balance = day.stated->balance.as_balance(proof_.is_owed);
      const auto end = std::ranges::upper_bound(steps, day.date, {}, &Step::date);
      // The list may begin with the opening balance, under the date of the first rows.
      const bool is_opening = &day == &stated_.days.front() && balance == *proof_.opening;
      if (const Decimal off = balance - after[end - steps.begin()]; !off.is_zero() && !is_opening) {
        return Mismatch{"the daily balances", day.stated->page, off, steps.size() + 1};
      }
    }
    return std::nullopt;
  }

  // A running balance does not miss its first or last row. Some totals include the opening balance.
  [[nodiscard]] Finding shortfall(Direction direction, Decimal sum) const {
    for (const Figure* figure : totals(direction)) {
      const Decimal off = figure->amount.size - sum;
      if (figure->label.has(Sense::kTotal) && off > Decimal() && proof_.opening &&
          off != proof_.opening->abs()) {
        return match_total(direction, sum);
      }
    }
    return std::nullopt;
  }

  // Two lost rows that cancel leave every balance right, and both totals short by as much.
  Finding check_totals() {
    const bool has_in = !match_total(Direction::kIn, in_);
    const bool has_out = !match_total(Direction::kOut, out_);
    proof_.has_totals = has_in && has_out && in_ != out_;
    if (!proof_.has_both_ends()) {
      if (Finding finding = has_in ? std::nullopt : shortfall(Direction::kIn, in_)) return finding;
      if (Finding finding = has_out ? std::nullopt : shortfall(Direction::kOut, out_))
        return finding;
    }
    if (has_in || has_out) return std::nullopt;
    for (const Figure* in : totals(Direction::kIn)) {
      for (const Figure* out : totals(Direction::kOut)) {
        const Decimal off = in->amount.size - in_;
        if (off > Decimal() && off == out->amount.size - out_) {
          return Mismatch{"the totals of money in and out", in->page, off, proof_.steps.size() + 1};
        }
      }
    }
    return std::nullopt;
  }

  const Stated& stated_;
  Proof proof_;
  Decimal in_;
  Decimal out_;
  std::size_t first_line_ = SIZE_MAX;
  std::size_t last_line_ = 0;
};

}  // namespace

bool Mismatch::is_nearer_than(const Mismatch& other) const {
  return std::tuple(subject.empty(), other.steps_held, difference.abs()) <
         std::tuple(other.subject.empty(), steps_held, other.difference.abs());
}

std::vector<bool> orders_to_try(std::span<const Step> steps) {
  int rises = 0;
  const Step* before = nullptr;
  for (const Step& step : steps) {
    if (!step.entry->amount) continue;
    if (before != nullptr && step.date != before->date) rises += step.date > before->date ? 1 : -1;
    before = &step;
  }
  if (rises == 0) return {false, true};
  return {rises < 0};
}

Result<Proof, Mismatch> prove(std::vector<Step> steps, const Stated& stated, bool is_owed) {
  return Prover(std::move(steps), stated, is_owed).run();
}

}  // namespace ledgerveil::importers::pdf
