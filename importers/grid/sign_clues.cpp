#include "importers/grid/sign_clues.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "core/text.hpp"
#include "importers/format_words.hpp"
#include "importers/grid/row_kinds.hpp"
#include "importers/grid/vocabulary.hpp"

namespace ledgerveil::importers::grid {
namespace {

using enum Term;

constexpr std::size_t kRowsSampledForSign = 400;

// The rows of one sign.
struct Side {
  std::size_t rows = 0;
  std::array<std::size_t, 6> wordings{};

  [[nodiscard]] std::size_t count(RowWording wording) const {
    return wordings[static_cast<std::size_t>(wording)];
  }
  [[nodiscard]] std::size_t card_payments() const { return count(RowWording::kCardPayment); }
  [[nodiscard]] std::size_t ins() const { return count(RowWording::kIn) + card_payments(); }
  [[nodiscard]] std::size_t outs() const {
    return count(RowWording::kOut) + count(RowWording::kShop);
  }
};

struct Tally {
  Side positive;
  Side negative;
  std::set<std::string_view> spent_at;  // How the positive rows that look like spending start.

  std::set<std::string_view> unexplained;  // The same for those that look like nothing.

  // Only a card thanks its holder for a payment, so such a row counts three times.
  [[nodiscard]] std::size_t for_normal() const {
    return positive.ins() + 2 * positive.card_payments() + negative.outs();
  }
  [[nodiscard]] std::size_t for_inverted() const {
    return negative.ins() + 2 * negative.card_payments() + positive.outs();
  }
  // From more than one place: a seller's takings all come from the same marketplace.
  [[nodiscard]] bool are_positives_purchases() const {
    return spent_at.size() >= 2 && for_inverted() >= 3 && 4 * positive.outs() >= positive.rows;
  }
  [[nodiscard]] bool are_negatives_card_credits() const {
    return negative.card_payments() > 0 && negative.ins() == negative.rows;
  }
  [[nodiscard]] std::size_t rows() const { return positive.rows + negative.rows; }
};

Tally tally(const Table& table, std::span<const Entry> entries) {
  Tally found;
  const RowKinds kinds(table);
  const std::size_t stride = entries.size() / kRowsSampledForSign + 1;
  for (std::size_t index = 0; index < entries.size(); index += stride) {
    const Entry& entry = entries[index];
    if (entry.amount.is_zero()) continue;
    Side& side = entry.amount.is_negative() ? found.negative : found.positive;
    ++side.rows;
    const RowWording wording = wording_of(table, entry.record);
    ++side.wordings[static_cast<std::size_t>(wording)];
    if (!entry.amount.is_negative() && wording == RowWording::kNone)
      found.unexplained.insert(kinds.description(entry.record).substr(0, 4));
    if (!entry.amount.is_negative() &&
        (wording == RowWording::kOut || wording == RowWording::kShop)) {
      found.spent_at.insert(kinds.description(entry.record).substr(0, 4));
    }
  }
  return found;
}

using SignReading = std::optional<Settled<bool>>;

SignReading normal(std::string_view reason) { return Settled<bool>{false, std::string(reason)}; }
SignReading inverted(std::string_view reason) { return Settled<bool>{true, std::string(reason)}; }

constexpr std::string_view kByWords = "as the descriptions show";

SignReading where_most_are_negative(const Tally& found, AccountHint hint) {
  const Side& negative = found.negative;
  const bool may_be_card = hint != AccountHint::kBank &&
                           found.for_inverted() > 2 * found.for_normal() &&
                           (negative.card_payments() > 0 || hint == AccountHint::kCard);
  if (may_be_card && negative.ins() == negative.rows) return inverted(kByWords);
  if (may_be_card && 2 * negative.ins() >= negative.rows) return std::nullopt;
  return normal("as most rows are");
}

SignReading on_card(const Tally& found) {
  const bool may_be_inverted =
      found.positive.rows > found.negative.rows || found.negative.ins() > 0;
  if (may_be_inverted && found.for_inverted() > 2 * found.for_normal()) return inverted(kByWords);
  if (found.for_normal() > 2 * found.for_inverted() && 2 * found.for_normal() >= found.rows())
    return normal(kByWords);
  if (found.positive.count(RowWording::kAnyPayment) == found.positive.rows &&
      found.negative.rows > 0)
    return normal(kByWords);
  if (found.for_inverted() < found.for_normal() ||
      found.positive.rows <= std::max<std::size_t>(found.negative.rows, 1)) {
    return std::nullopt;
  }
  return inverted("since the headings are a card's and most rows are positive");
}

SignReading on_bank_account(const Tally& found, bool has_balance) {
  if (found.for_inverted() > found.for_normal() &&
      (found.are_positives_purchases() || found.are_negatives_card_credits())) {
    return std::nullopt;
  }
  // Many rows and never a minus: the direction may be in a column that was not understood.
  const bool may_be_unsigned = found.negative.rows == 0 && !has_balance &&
                               2 * found.positive.ins() < found.rows() &&
                               (found.rows() > 2 || found.for_inverted() > 0);
  return may_be_unsigned ? std::nullopt : normal("since the columns are a bank account's");
}

SignReading on_unknown_account(const Tally& found, bool has_balance) {
  const auto& [positive, negative, spent_at, unexplained] = found;
  const std::size_t for_normal = found.for_normal();
  const std::size_t for_inverted = found.for_inverted();
  if (for_inverted > 2 * for_normal) {
    const bool is_card = has_balance
                             ? found.are_negatives_card_credits() && for_normal == 0
                             : negative.card_payments() > 0 || found.are_positives_purchases();
    if (is_card) return inverted(kByWords);
    // A card's debt follows inverted amounts just as a bank's balance follows normal ones.
    if (negative.rows > 0 && 2 * negative.ins() >= negative.rows) return std::nullopt;
  }
  // Money from many places with no word for income, and seldom any out, is as likely a card's.
  constexpr std::size_t kManyPlaces = 4;
  if (for_normal == 0 && unexplained.size() + spent_at.size() >= kManyPlaces &&
      positive.rows > 2 * negative.rows)
    return std::nullopt;
  if (has_balance) return on_bank_account(found, true);
  const std::size_t explained = positive.ins() + negative.count(RowWording::kShop);
  if (for_normal > 2 * for_inverted && 5 * explained >= found.rows()) return normal(kByWords);
  const bool may_pay_card =
      negative.count(RowWording::kAnyPayment) + negative.ins() == negative.rows &&
      positive.ins() == 0;
  const bool is_even = positive.rows == negative.rows
                           ? for_normal >= for_inverted
                           : positive.rows <= 2 * negative.rows && for_normal > for_inverted;
  return is_even && !may_pay_card ? normal("as is usual, and nothing suggests a card")
                                  : std::nullopt;
}

// The balance falls by the amounts: it is a debt, or else the amounts are inverted.
SignReading against_balance(const Tally& found, bool is_pair) {
  const std::size_t for_normal = found.for_normal();
  const std::size_t for_inverted = found.for_inverted();
  if (for_normal > 2 * for_inverted) return normal(kByWords);
  if (found.negative.rows > found.positive.rows) {
    return is_pair || for_inverted > for_normal ? std::nullopt : normal("as most rows are");
  }
  const bool are_repayments =
      2 * found.positive.count(RowWording::kAnyPayment) >= found.positive.rows;
  if (for_normal > for_inverted || are_repayments || found.positive.rows == found.negative.rows)
    return std::nullopt;
  return inverted("as most rows are");
}

// A bank may turn its signs round and keep its headings, and a card's payments would show it.
SignReading by_layout(const Tally& found, const SignClues& clues) {
  const Side& out = *clues.expected ? found.positive : found.negative;
  const Side& in = *clues.expected ? found.negative : found.positive;
  if (clues.hint == AccountHint::kCard && out.card_payments() > 0 && in.ins() == 0 &&
      in.rows >= out.rows)
    return std::nullopt;
  return Settled<bool>{*clues.expected, "from the bank's layout"};
}

// A debt that is only being paid off, as a loan is.
bool are_repayments_and_interest(const Table& table, std::span<const Entry> entries,
                                 const Tally& found) {
  if (found.negative.rows == 0 || found.positive.rows == 0 ||
      found.positive.count(RowWording::kAnyPayment) != found.positive.rows) {
    return false;
  }
  static const WordList interest("loan-interest-heading");
  const RowKinds kinds(table);
  return std::ranges::all_of(entries, [&](const Entry& entry) {
    return !entry.amount.is_negative() ||
           std::ranges::any_of(text::folded_words(kinds.description(entry.record)),
                               [](const std::string& word) { return interest.has(word); });
  });
}

SignReading weigh_clues(const Table& table, std::span<const Entry> entries,
                        const SignClues& clues) {
  const Tally found = tally(table, entries);
  if (found.rows() == 0) return normal("though every amount is zero");
  if (clues.expected) return by_layout(found, clues);
  if (are_repayments_and_interest(table, entries, found)) return normal(kByWords);
  const bool is_pair = table.columns.amounts.front().is_subtracted;
  if (clues.chain.holds() && clues.chain.is_opposed) return against_balance(found, is_pair);
  // Of two columns with no headings, the first must be much the busier to be taken for the debits.
  const bool is_toss_up =
      found.negative.rows < 3 * found.positive.rows && found.for_normal() == found.for_inverted();
  const bool is_doubted =
      found.negative.rows > found.positive.rows && found.for_inverted() > found.for_normal();
  if (is_pair && !clues.chain.holds() && (is_toss_up || is_doubted)) return std::nullopt;
  if (found.negative.rows > found.positive.rows) return where_most_are_negative(found, clues.hint);
  // With no minus anywhere and words for both directions, the amounts have no sign at all.
  const bool has_minus = found.negative.rows > 0;
  if (!has_minus && found.for_normal() > 0 && 10 * found.for_inverted() >= found.for_normal() &&
      !clues.chain.holds()) {
    return std::nullopt;
  }
  if (clues.hint == AccountHint::kCard) return on_card(found);
  // With no header and no minus, the column may be a card's debits beside its growing debt.
  const bool has_balance =
      table.head.header
          ? clues.chain.links > 0 || (entries.size() == 1 && entries.front().has_balance)
          : clues.chain.holds() && has_minus;
  if (clues.hint == AccountHint::kBank) return on_bank_account(found, has_balance);
  return on_unknown_account(found, has_balance);
}

}  // namespace

RowWording wording_of(const Table& table, std::size_t record) {
  const Terms wanted = {kSpending, kEarning, kShop, kCardPayment, kPayment, kNeutral};
  const std::string_view type = table.grid.cell(record, table.columns.type);
  Terms terms = terms_within(type, wanted);
  const Terms flag = terms_of(type);
  if (flag.has_any({kIn, kOut})) return flag.has(kIn) ? RowWording::kIn : RowWording::kOut;
  for (const Column column : table.columns.names()) {
    terms.add(terms_within(table.grid.cell(record, column), wanted));
  }
  for (const Column column : table.columns.memos) {
    if (terms.empty()) terms = terms_within(table.grid.cell(record, column), {kEarning, kNeutral});
  }
  if (terms.has(kCardPayment)) return RowWording::kCardPayment;
  if (terms.has(kEarning)) return RowWording::kIn;
  if (terms.has(kShop)) return RowWording::kShop;
  if (terms.has(kPayment)) return RowWording::kAnyPayment;
  return terms.has(kSpending) ? RowWording::kOut : RowWording::kNone;
}

void hear_sign_clues(const Table& table, std::span<const Entry> entries, const SignClues& clues,
                     Choice<bool>& is_inverted) {
  SignReading found = weigh_clues(table, entries, clues);
  if (!found) return;
  if (clues.chain.holds() && clues.chain.is_opposed == found->value)
    found->reason += ", and the running balance agrees";
  is_inverted.hear(found->reason, found->value);
}

}  // namespace ledgerveil::importers::grid
