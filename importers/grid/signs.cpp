#include "importers/grid/signs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "importers/grid/balances.hpp"
#include "importers/grid/profile.hpp"
#include "importers/grid/vocabulary.hpp"

namespace ledgerveil::importers::grid {
namespace {

using Sign = WrittenAmount::Sign;
using Outcome = Result<SignFinding, Refusal>;

constexpr std::uint32_t kDropped = UINT32_MAX;

bool is_positive(const Entry& entry) { return entry.amount > Decimal(); }

class SignSettler {
 public:
  SignSettler(const Table& table, const SignSources& sources, std::vector<Entry>& entries,
              RowReport& report)
      : table_(table), sources_(sources), entries_(entries), report_(report) {}

  Outcome settle() {
    if (table_.columns.form == AmountForm::kDebitAndCredit) {
      return swapped_if_asked("money out is in the debit column");
    }
    if (table_.columns.form == AmountForm::kSingle) {
      if (auto found = by_marks()) return *std::move(found);
      if (auto found = by_flags()) return *std::move(found);
      if (auto found = by_balance()) return *std::move(found);
      if (auto found = by_types()) return *std::move(found);
      if (auto found = by_titles()) return *std::move(found);
      if (has(Sign::kPlus) && !has(Sign::kMinus) && has(Sign::kNone)) {
        negate_if([](const Entry& entry) { return entry.sign == Sign::kNone; });
        return SignFinding{"money in has a plus, and money out no sign", true};
      }
    }
    return by_clues();
  }

  void add_fees() {
    const auto [column, is_subtracted] = table_.columns.fee;
    for (Entry& entry : entries_) {
      if (column == kNoColumn) break;
      if (entry.record == kDropped || is_blank_amount(table_.grid.cell(entry.record, column)))
        continue;
      if (const auto fee = table_.grid.amount(entry.record, column, sources_.decimal_mark)) {
        entry.amount += is_subtracted ? -*fee : *fee;
      } else {
        drop(entry, fmt::format("the fee in column {} is not a number", column + 1));
      }
    }
  }

 private:
  [[nodiscard]] bool has(Sign sign) const {
    return std::any_of(entries_.begin(), entries_.end(), [&](const Entry& entry) {
      return entry.sign == sign && !entry.amount.is_zero();
    });
  }

  template <typename Test>
  void negate_if(Test test) {
    for (Entry& entry : entries_) {
      if (test(entry)) entry.amount = -entry.amount;
    }
  }

  void negate_all() {
    negate_if([](const Entry&) { return true; });
  }

  void drop(Entry& entry, std::string cause) {
    report_.bad_row(entry.record, std::move(cause));
    entry.record = kDropped;
  }

  void sign_by_words(Entry& entry) {
    const RowWording wording = wording_of(table_, entry.record);
    if (wording == RowWording::kOut) {
      entry.amount = -entry.amount;
    } else if (wording != RowWording::kIn && wording != RowWording::kCardPayment) {
      drop(entry, "the row does not say whether its amount is money in or out");
    }
  }

  SignFinding swapped_if_asked(std::string finding) {
    if (!sources_.flag_inverted.value_or(false)) return {std::move(finding)};
    negate_all();
    return {"debits and credits are swapped, from --sign"};
  }

  // 12.00 Dr. Where only one of the two is ever written, the bare amounts are the other.
  std::optional<SignFinding> by_marks() {
    const bool has_debits = has(Sign::kDebit);
    const bool has_credits = has(Sign::kCredit);
    if (!has_debits && !has_credits) return std::nullopt;
    const bool bare_is_signed = has(Sign::kMinus);
    for (Entry& entry : entries_) {
      if (entry.sign != Sign::kNone || !is_positive(entry) || bare_is_signed || !has_credits)
        continue;
      if (has_debits) {
        sign_by_words(entry);
      } else {
        entry.amount = -entry.amount;
      }
    }
    return SignFinding{"the amounts are marked as debits or credits"};
  }

  std::optional<Outcome> by_flags() {
    const Column column = table_.columns.direction;
    if (column == kNoColumn) return std::nullopt;
    std::vector<Sign> flags;
    flags.reserve(entries_.size());
    std::ptrdiff_t agreement = 0;
    std::size_t positive_outs = 0;
    std::size_t positive_ins = 0;
    std::size_t negatives = 0;
    for (const Entry& entry : entries_) {
      const Terms terms = terms_of(table_.grid.cell(entry.record, column));
      const bool is_out = terms.has(Term::kOut);
      flags.push_back(is_out ? Sign::kDebit : (terms.has(Term::kIn) ? Sign::kCredit : Sign::kNone));
      negatives += entry.amount.is_negative() ? 1 : 0;
      if (flags.back() == Sign::kNone || entry.amount.is_zero()) continue;
      agreement += is_out == entry.amount.is_negative() ? 1 : -1;
      if (is_positive(entry)) ++(is_out ? positive_outs : positive_ins);
    }
    if (negatives == 0) return apply_flags(flags, positive_outs > 0, positive_ins > 0);
    if (sources_.flag_inverted) return by_clues();
    // Unsigned but for a few reversals: neither the signs nor the flags can be trusted alone.
    if (positive_outs > negatives && positive_ins > negatives) return Outcome(open_sign());
    if (agreement == 0) return std::nullopt;
    if (agreement < 0 && (positive_outs == 0 || positive_ins > 0)) return std::nullopt;
    return finish({agreement < 0, fmt::format("as column {} shows", column + 1)});
  }

  std::optional<Outcome> apply_flags(std::span<const Sign> flags, bool has_outs, bool has_ins) {
    if (!has_outs && !has_ins) return std::nullopt;
    const Column column = table_.columns.direction;
    bool has_blanks = false;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      Entry& entry = entries_[index];
      const bool is_blank = table_.grid.cell(entry.record, column).empty() && has_outs != has_ins;
      has_blanks |= is_blank;
      if (flags[index] == Sign::kDebit || (is_blank && has_ins)) {
        entry.amount = -entry.amount;
      } else if (flags[index] == Sign::kNone && !is_blank && !entry.amount.is_zero()) {
        sign_by_words(entry);
      }
    }
    std::string finding =
        fmt::format("column {} says whether a row is money in or out", column + 1);
    // --sign may have been given for an export in which no row had the flag.
    return has_blanks ? SignFinding{std::move(finding)} : swapped_if_asked(std::move(finding));
  }

  // Amounts with no sign, beside a balance that both rises and falls by them.
  std::optional<SignFinding> by_balance() {
    if (table_.columns.balance == kNoColumn || has(Sign::kMinus)) return std::nullopt;
    const std::optional<std::vector<int>> directions =
        directions_by_balance(entries_, sources_.opening);
    if (!directions) return std::nullopt;
    const int out = sources_.hint == AccountHint::kCard ? 1 : -1;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      Entry& entry = entries_[index];
      if ((*directions)[index] == out) entry.amount = -entry.amount;
      if ((*directions)[index] == 0 && !entry.amount.is_zero()) sign_by_words(entry);
    }
    return swapped_if_asked("the running balance says whether a row is money in or out");
  }

  // Amounts with no sign, each of a type such as "ATM withdrawal" or "ACH deposit".
  std::optional<SignFinding> by_types() {
    const Column column = table_.columns.type;
    if (column == kNoColumn || has(Sign::kMinus) || chain_of(entries_).holds()) return std::nullopt;
    std::map<std::string_view, bool> is_out;
    std::size_t outs = 0;
    for (const Entry& entry : entries_) {
      const std::string_view type = table_.grid.cell(entry.record, column);
      if (is_out.contains(type)) continue;
      const Terms terms = terms_within(type, {Term::kSpending, Term::kEarning, Term::kNeutral});
      if (terms.has(Term::kSpending) == terms.has(Term::kEarning)) return std::nullopt;
      is_out[type] = terms.has(Term::kSpending);
      outs += terms.has(Term::kSpending) ? 1 : 0;
    }
    if (outs == 0 || outs == is_out.size()) return std::nullopt;
    negate_if([&](const Entry& entry) { return is_out[table_.grid.cell(entry.record, column)]; });
    return SignFinding{
        fmt::format("the type in column {} says whether a row is money in or out", column + 1)};
  }

  // Amounts with no sign, in sections with titles such as "Deposits" and "Withdrawals".
  std::optional<SignFinding> by_titles() {
    if (has(Sign::kMinus) || has(Sign::kPlus) || sources_.flag_inverted) return std::nullopt;
    std::vector<Entry*> outs;
    Terms title;
    std::size_t record = 0;
    for (Entry& entry : entries_) {
      for (; record < entry.record; ++record) {
        const Terms terms = terms_of(table_.grid.only_cell(record));
        if (terms.has(Term::kDebit) != terms.has(Term::kCredit)) title = terms;
      }
      ++record;
      if (title.empty()) return std::nullopt;
      if (title.has(Term::kDebit)) outs.push_back(&entry);
    }
    // Alone, Credit or Debit may be the sort of card.
    if (outs.empty() || (outs.size() == entries_.size() && title.has(Term::kOut)))
      return std::nullopt;
    for (Entry* entry : outs) entry->amount = -entry->amount;
    return SignFinding{"the title above a row says whether it is money in or out"};
  }

  Outcome by_clues() {
    Choice<bool> is_inverted({false, true});
    is_inverted.hear("from --sign", sources_.flag_inverted);
    if (is_inverted.is_open()) {
      hear_sign_clues(table_, entries_,
                      {sources_.hint, chain_of(entries_), sources_.layout_inverted}, is_inverted);
    }
    const auto found = is_inverted.answer_or(open_sign());
    return found ? Outcome(finish(*found)) : found.error();
  }

  SignFinding finish(const Settled<bool>& inverted) {
    if (inverted.value) negate_all();
    const std::vector<AmountPart>& parts = table_.columns.amounts;
    if (parts.front().is_subtracted) {
      const Column out = (inverted.value ? parts.back() : parts.front()).column;
      return {fmt::format("money out is in column {}, {}", out + 1, inverted.reason)};
    }
    return {fmt::format("money out is {}, {}", inverted.value ? "positive" : "negative",
                        inverted.reason),
            inverted.value && !sources_.flag_inverted};
  }

  [[nodiscard]] Refusal open_sign() const {
    const std::vector<AmountPart>& parts = table_.columns.amounts;
    if (parts.front().is_subtracted) {
      return {0, "nothing in the file settles which of its two amount columns is money out",
              fmt::format("Run again with --sign normal if it is column {}, or --sign inverted if "
                          "it is column {}.",
                          parts.front().column + 1, parts.back().column + 1)};
    }
    return {0, "nothing in the file settles whether a positive amount is money in or money out",
            "Run again with --sign normal if it is money in, or --sign inverted if it is money "
            "out, as on many cards."};
  }

  const Table& table_;
  const SignSources& sources_;
  std::vector<Entry>& entries_;
  RowReport& report_;
};

}  // namespace

Result<SignFinding, Refusal> settle_signs(const Table& table, const SignSources& sources,
                                          std::vector<Entry>& entries, RowReport& report) {
  SignSettler settler(table, sources, entries, report);
  Outcome outcome = settler.settle();
  if (!outcome) return outcome;
  settler.add_fees();
  std::erase_if(entries, [](const Entry& entry) { return entry.record == kDropped; });
  if (report.refusal()) return *report.refusal();
  return outcome;
}

}  // namespace ledgerveil::importers::grid
