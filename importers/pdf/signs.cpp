#include "importers/pdf/signs.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace ledgerveil::importers::pdf {
namespace {

using Steps = std::vector<Step>;
using Way = std::function<Direction(const Entry&)>;

constexpr std::string_view kByBalance = "by the running balance";

Direction by_type(const Entry& entry) { return direction_of_type(entry.type); }

Direction by_wording(const Entry& entry) {
  const Direction typed = by_type(entry);
  if (typed != Direction::kUnknown) return typed;
  return direction_of_description(entry.type + ' ' +
                                  (entry.description.empty() ? "" : entry.description.front()));
}

bool moves(const Step& step) { return step.entry->amount && !step.entry->amount->size.is_zero(); }

Direction direction_of(const Step& step) {
  return step.amount.is_negative() ? Direction::kOut : Direction::kIn;
}

// CR or DR on a balance says which way it moved.
bool has_marked_balance(const Proof& proof) {
  const auto is_marked = [](const Amount& amount) { return amount.mark != Direction::kUnknown; };
  for (const StatedFigure* end : {proof.opening_figure, proof.closing_figure}) {
    if (end != nullptr && is_marked(end->figure->amount)) return true;
  }
  return std::ranges::any_of(proof.steps, [&](const Step& step) {
    return step.entry->balance && is_marked(*step.entry->balance);
  });
}

Steps turned(Steps steps) {
  for (Step& step : steps) step.amount = -step.amount;
  return steps;
}

class Signer {
 public:
  Signer(std::span<const Step> steps, const Stated& stated, DocumentKind kind,
         std::optional<bool> inverted)
      : steps_(steps.begin(), steps.end()), stated_(stated), kind_(kind), inverted_(inverted) {}

  // What the page offers decides the method. Only plain amounts leave a choice, so that a row in
  // the wrong column is never mended in silence.
  Result<SignedRows, SignFailure> run() && {
    const Way by_title = [&](const Entry& entry) { return entry.title.direction(is_debt(kind_)); };
    const Way by_column = [&](const Entry& entry) {
      return entry.column != Direction::kUnknown ? entry.column : by_title(entry);
    };
    const Way by_mark = [](const Entry& entry) { return entry.amount->mark; };
    const Way by_plus = [](const Entry& entry) {
      return entry.amount->has_plus ? Direction::kIn : Direction::kUnknown;
    };
    if (any(std::mem_fn(&Entry::column))) {
      try_worded(by_column, "by the debit and credit columns");
    } else if (any(by_mark)) {
      try_worded(by_mark, "by the debit and credit marks", true);
    } else if (any_row([](const Amount& amount) { return amount.has_minus; })) {
      try_mirrored(as_written());
      if (any(by_title)) try_worded(by_title, "by the titles of the sections");
    } else {
      if (any(by_title)) try_worded(by_title, "by the titles of the sections");
      if (any(by_plus)) try_worded(by_plus, "by the plus on money in");
      if (any(by_type)) try_worded(by_wording, "by each row's type");
      try_running_balance();
      try_unnamed_columns();
      try_mirrored(as_written());
      if (!any(by_title)) try_worded(by_wording, "by the rows' own words");
    }
    if (found_) return *std::move(found_);
    return SignFailure{is_direction_open_ ? std::nullopt
                                          : std::optional(nearest_.value_or(Mismatch()))};
  }

 private:
  template <typename Test>
  [[nodiscard]] bool any_row(Test test) const {
    return std::any_of(steps_.begin(), steps_.end(),
                       [&](const Step& step) { return moves(step) && test(*step.entry->amount); });
  }

  [[nodiscard]] bool any(const Way& way, std::optional<Direction> wanted = {}) const {
    return std::any_of(steps_.begin(), steps_.end(), [&](const Step& step) {
      if (!moves(step)) return false;
      return wanted ? way(*step.entry) == *wanted : way(*step.entry) != Direction::kUnknown;
    });
  }

  [[nodiscard]] Steps as_written() const {
    Steps steps = steps_;
    for (Step& step : steps)
      step.amount = moves(step) ? step.entry->amount->as_written() : Decimal();
    return steps;
  }

  std::optional<Proof> attempt(Steps steps, bool is_owed) {
    for (Step& step : steps) step.amount += step.fee;
    Result<Proof, Mismatch> proof = prove(std::move(steps), stated_, is_owed);
    if (proof) return *std::move(proof);
    if (!nearest_ || proof.error().is_nearer_than(*nearest_)) nearest_ = proof.error();
    return std::nullopt;
  }

  // A minus that most rows of one way have only repeats the way. A rare one marks a reversal.
  [[nodiscard]] Steps signed_by(const Way& way, bool are_minuses_usual) const {
    const bool marks_only_out = !any(way, Direction::kIn) && !is_debt(kind_) &&
                                any([](const Entry& entry) { return entry.amount->mark; });
    const Direction otherwise = marks_only_out ? Direction::kIn : Direction::kOut;
    std::map<Direction, int> minus_lead;
    for (const Step& step : steps_) {
      if (moves(step)) minus_lead[way(*step.entry)] += step.entry->amount->has_minus ? 1 : -1;
    }
    Steps steps = steps_;
    for (Step& step : steps) {
      if (!moves(step)) continue;
      const Direction said = way(*step.entry);
      const Amount& amount = *step.entry->amount;
      step.amount = amount.going(said == Direction::kUnknown ? otherwise : said);
      if (amount.has_minus != (are_minuses_usual && minus_lead[said] > 0))
        step.amount = -step.amount;
    }
    return steps;
  }

  // A title or a heading may be mistaken for another row's. So if they give only one way, the kind
  // of account must say how its balances are printed.
  void try_worded(const Way& way, std::string_view finding, bool is_beside_amount = false) {
    if (found_) return;
    const bool has_both_ways = any(way, Direction::kIn) && any(way, Direction::kOut);
    const bool has_minus = any_row([](const Amount& amount) { return amount.has_minus; });
    for (const bool are_minuses_usual : {true, false}) {
      if (!are_minuses_usual && !(has_minus && has_both_ways)) return;
      const Steps steps = signed_by(way, are_minuses_usual);
      for (const bool is_owed : {is_debt(kind_), !is_debt(kind_)}) {
        std::optional<Proof> proof = attempt(steps, is_owed);
        if (!proof) continue;
        if (has_both_ways || is_beside_amount || is_owed == is_debt(kind_) ||
            fits_kind(*proof).value_or(false)) {
          found_ = {*std::move(proof), finding};
          return;
        }
        is_direction_open_ = true;
      }
    }
  }

  // Plain amounts, each with the balance after it.
  void try_running_balance() {
    for (const bool is_newest_first : orders_to_try(steps_)) {
      for (const bool turns_first : {false, true}) {
        Steps steps = as_written();
        if (is_newest_first) std::reverse(steps.begin(), steps.end());
        std::optional<Decimal> before;
        for (Step& step : steps) {
          if (moves(step) && !step.entry->balance) return;
          const Decimal after = step.entry->balance.value_or(Amount()).as_balance(false);
          if (before ? after < *before : turns_first) step.amount = -step.amount;
          if (step.entry->balance) before = after;
        }
        if (is_newest_first) std::reverse(steps.begin(), steps.end());
        try_mirrored(steps, kByBalance);
      }
    }
  }

  // Plain amounts in two columns whose headings are missing or not understood.
  void try_unnamed_columns() {
    std::optional<Span> left;
    for (const Step& step : steps_) {
      const Span span = step.entry->amount_span;
      if (moves(step) && (!left || span.right < left->right)) left = span;
    }
    Steps steps = as_written();
    bool has_two = false;
    for (Step& step : steps) {
      if (!moves(step)) continue;
      const bool is_left = step.entry->amount_span.overlap(*left) > 0;
      if (is_left) step.amount = -step.amount;
      has_two |= !is_left;
    }
    if (has_two) try_mirrored(steps, "by the two columns of amounts");
  }

  // Where the balances gave the signs, only an opening balance or its wording proves the first.
  void try_mirrored(const Steps& steps, std::string_view finding = {}) {
    if (found_) return;
    const bool is_by_balance = finding == kByBalance;
    std::vector<SignedRows> proved;
    for (const bool is_turned : {false, true}) {
      if (inverted_ && *inverted_ != is_turned) continue;
      for (const bool is_owed : {is_debt(kind_), !is_debt(kind_)}) {
        std::optional<Proof> proof = attempt(is_turned ? turned(steps) : steps, is_owed);
        if (!proof) continue;
        const Step& first = proof->steps.front();
        if (is_by_balance && moves(first) && proof->opening_figure == nullptr &&
            by_wording(*first.entry) != direction_of(first)) {
          break;
        }
        proved.push_back({*std::move(proof), !finding.empty() ? finding
                                             : is_turned      ? "money out is positive"
                                                              : "money out is negative"});
        break;
      }
    }
    const bool is_only_one =
        proved.size() == 1 && (inverted_ || has_marked_balance(proved[0].proof));
    is_direction_open_ |= proved.size() > 1 || (is_by_balance && !proved.empty());
    std::erase_if(proved,
                  [&](const SignedRows& rows) { return !is_only_one && !is_said(rows.proof); });
    if (proved.size() == 1) found_ = std::move(proved.front());
  }

  // Whether the balances are printed as this kind of account's are. Empty if that is not known.
  [[nodiscard]] std::optional<bool> fits_kind(const Proof& proof) const {
    const auto outs = std::count_if(proof.steps.begin(), proof.steps.end(),
                                    [](const Step& step) { return step.amount.is_negative(); });
    const bool is_mostly_out =
        2 * outs >= std::count_if(proof.steps.begin(), proof.steps.end(), moves);
    if (kind_ == DocumentKind::kBank) return !proof.is_owed;
    if (kind_ == DocumentKind::kStatement && is_mostly_out && !proof.is_owed) return true;
    if (!is_debt(kind_)) return std::nullopt;
    if (!proof.opening) return is_mostly_out;
    const Decimal held = *proof.opening + *proof.closing;
    // Balances with a minus are a debt at one issuer, and a credit at the next.
    const bool are_plain = held.is_negative() == proof.is_owed;
    return are_plain && !held.is_zero() ? std::optional(proof.is_owed) : std::nullopt;
  }

  // The kind of account and the wording of the rows must not disagree, and one must speak.
  [[nodiscard]] bool is_said(const Proof& proof) const {
    const std::optional<bool> fits = proof.has_totals ? true : fits_kind(proof);
    int agreeing = 0;
    int against = 0;
    for (const Step& step : proof.steps) {
      if (!moves(step)) continue;
      // On a card, a shop's name may be a refund's, so its title and its payments say more.
      const Direction titled =
          is_debt(kind_) && !fits ? step.entry->title.direction(true) : Direction::kUnknown;
      const Direction said = titled != Direction::kUnknown ? titled : by_wording(*step.entry);
      const int weight = is_debt(kind_) && said == Direction::kIn ? 2 : 1;
      if (said != Direction::kUnknown) (said == direction_of(step) ? agreeing : against) += weight;
    }
    if (fits) return *fits && agreeing >= against;
    const int least = proof.is_owed || is_debt(kind_) ? 2 : 1;
    return agreeing >= least && agreeing >= 3 * against;
  }

  Steps steps_;
  const Stated& stated_;
  DocumentKind kind_;
  std::optional<bool> inverted_;
  std::optional<SignedRows> found_;
  std::optional<Mismatch> nearest_;
  bool is_direction_open_ = false;
};

}  // namespace

Result<SignedRows, SignFailure> sign_and_prove(std::span<const Step> steps, const Stated& stated,
                                               DocumentKind kind, std::optional<bool> inverted) {
  Result<SignedRows, SignFailure> rows = Signer(steps, stated, kind, inverted).run();
  // A column of fees is part of the amounts at one bank, and comes on top of them at the next.
  Steps with_fees(steps.begin(), steps.end());
  for (Step& step : with_fees) step.fee = -step.entry->fee;
  if (rows || std::ranges::all_of(with_fees, &Decimal::is_zero, &Step::fee)) return rows;
  return Signer(with_fees, stated, kind, inverted).run();
}

}  // namespace ledgerveil::importers::pdf
