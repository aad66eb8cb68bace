#include "importers/ofx/signs.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "core/text.hpp"
#include "importers/format_words.hpp"
#include "importers/grid/vocabulary.hpp"

namespace ledgerveil::importers::ofx {
namespace {

enum class Way : std::uint8_t { kUnknown, kOut, kIn };
enum class Signs : std::uint8_t { kNormal, kReversed, kUnsigned };

Way way_by_type(const Row& row) {
  static const WordList out("ofx-out");
  static const WordList in("ofx-in");
  if (out.has(row.type)) return Way::kOut;
  return in.has(row.type) ? Way::kIn : Way::kUnknown;
}

Way way_by_wording(const Row& row, bool is_card) {
  using enum grid::Term;
  const grid::Terms terms =
      grid::terms_within(row.name, {kSpending, kEarning, kShop, kCardPayment, kPayment, kNeutral});
  if (terms.has(kCardPayment)) return Way::kIn;
  if (terms.has(kEarning)) return terms.has(kSpending) ? Way::kUnknown : Way::kIn;
  if (is_card && terms.has(kPayment)) return Way::kUnknown;
  return terms.has_any({kSpending, kShop}) ? Way::kOut : Way::kUnknown;
}

// For a statement with no signs. A payment comes in on a card, and interest goes out.
Way way_of(const Row& row, bool is_card) {
  if (const Way way = way_by_type(row); way != Way::kUnknown) return way;
  if (text::equal_ignoring_case(row.type, "INT")) return is_card ? Way::kOut : Way::kIn;
  if (!text::equal_ignoring_case(row.type, "PAYMENT")) return way_by_wording(row, is_card);
  return is_card && way_by_wording(row, is_card) != Way::kOut ? Way::kIn : Way::kOut;
}

// How many rows of each way have the sign that OFX gives to it, and how many the other.
struct Tally {
  std::size_t right_outs = 0;
  std::size_t wrong_outs = 0;
  std::size_t right_ins = 0;
  std::size_t wrong_ins = 0;

  void add(Way way, Decimal amount) {
    if (way == Way::kUnknown || amount.is_zero()) return;
    if (way == Way::kOut) ++(amount.is_negative() ? right_outs : wrong_outs);
    if (way == Way::kIn) ++(amount.is_negative() ? wrong_ins : right_ins);
  }
  [[nodiscard]] std::size_t right() const { return right_outs + right_ins; }
  [[nodiscard]] std::size_t wrong() const { return wrong_outs + wrong_ins; }
};

class SignEvidence {
 public:
  explicit SignEvidence(const Statement& statement)
      : is_card_(statement.account_type == AccountType::kCard) {
    constexpr std::size_t kWordedRows = 200;
    for (const Row& row : statement.rows) {
      const Way typed = way_by_type(row);
      types_.add(typed, row.amount);
      if (!row.amount.is_zero()) ++(row.amount.is_negative() ? negatives_ : positives_);
      if (negatives_ + positives_ > kWordedRows) continue;
      const Way worded = way_by_wording(row, is_card_);
      wording_.add(worded, row.amount);
      if (typed == Way::kOut) wording_of_debits_.add(worded, row.amount);
      has_open_way_ |= way_of(row, is_card_) == Way::kUnknown;
    }
  }

  // Empty if the file leaves it open.
  [[nodiscard]] std::optional<Signs> found() const {
    if (!debits_are_positive()) return is_card_ ? by_card_wording() : Signs::kNormal;
    if (negatives_ == 0) return without_negatives();
    if (types_.wrong_ins > 0 && types_.right_ins == 0) return Signs::kReversed;
    if (wording_.right() == wording_.wrong()) return std::nullopt;
    return wording_.right() > wording_.wrong() ? Signs::kNormal : Signs::kReversed;
  }

  // What --sign inverted means for this statement.
  [[nodiscard]] Signs inverted() const {
    if (debits_are_positive() && negatives_ == 0) return Signs::kUnsigned;
    const bool is_proven = types_.right_outs > 0 && wording_.right() > 2 * wording_.wrong();
    return is_proven ? Signs::kNormal : Signs::kReversed;
  }

 private:
  [[nodiscard]] bool debits_are_positive() const {
    return types_.wrong_outs > 0 && types_.right_outs == 0;
  }

  // A refund may keep the type of its purchase, so a lone debit among credits proves nothing.
  [[nodiscard]] std::optional<Signs> without_negatives() const {
    const Tally& debits = wording_of_debits_;
    if (debits.right_ins == types_.wrong_outs) return Signs::kNormal;
    const bool are_purchases = debits.wrong_outs > debits.right_ins ||
                               (debits.right_ins == 0 &&
                                types_.right_ins + wording_.right_ins > 0 && types_.wrong_outs > 1);
    return are_purchases && !has_open_way_ ? std::optional(Signs::kUnsigned) : std::nullopt;
  }

  // The types of a reversed card may just follow its signs. But it has more purchases than
  // payments.
  [[nodiscard]] std::optional<Signs> by_card_wording() const {
    constexpr std::size_t kTooManyForPayments = 5;
    if (wording_.right() > wording_.wrong() || positives_ < negatives_) return Signs::kNormal;
    if (wording_.wrong_ins > 0 && wording_.wrong_outs > 0) return Signs::kReversed;
    const bool is_suspect = (wording_.wrong_ins > 0 && positives_ > negatives_) ||
                            (wording_.wrong_outs > 1 && wording_.right() == 0) ||
                            (positives_ >= kTooManyForPayments && positives_ > 2 * negatives_);
    return is_suspect ? std::nullopt : std::optional(Signs::kNormal);
  }

  bool is_card_;
  bool has_open_way_ = false;
  std::size_t negatives_ = 0;
  std::size_t positives_ = 0;
  Tally types_;
  Tally wording_;
  Tally wording_of_debits_;
};

// Lenders sign a loan's rows and its balance either way, but a payment always lowers a debt.
void settle_loan_signs(Statement& statement) {
  Tally payments;
  for (const Row& row : statement.rows) {
    if (text::equal_ignoring_case(row.type, "PAYMENT")) payments.add(Way::kIn, row.amount);
  }
  if (payments.wrong() > payments.right()) {
    for (Booking& row : statement.rows.bookings()) row.amount = -row.amount;
  }
  if (statement.closing) statement.closing->amount = -statement.closing->amount.abs();
}

Signs signs_of(const Statement& statement, const ReadingBuilder& builder) {
  const std::string_view answer = builder.answer("--sign");
  if (answer == "normal") return Signs::kNormal;
  const SignEvidence evidence(statement);
  if (answer == "inverted") return evidence.inverted();
  if (const std::optional<Signs> found = evidence.found()) return *found;
  builder.refuse(kNowhere,
                 "rows that may be purchases have positive amounts, which in OFX means money in",
                 "Run again with --sign inverted if they are money out, or with --sign normal.");
}

}  // namespace

void settle_signs(Statement& statement, ReadingBuilder& builder) {
  if (statement.account_type == AccountType::kLoan) return settle_loan_signs(statement);
  const bool is_card = statement.account_type == AccountType::kCard;
  const Signs signs = signs_of(statement, builder);
  if (signs == Signs::kNormal) {
    if (builder.answer("--sign") != "inverted") return;
    return builder.warn("--sign was not applied, since the types and wording show the signs.");
  }
  for (std::size_t index = 0; index < statement.rows.size(); ++index) {
    const Row row = statement.rows[index];
    // Rows that were made of investment entries have their signs from us.
    if (row.activity != Activity::kUnstated) continue;
    if (signs == Signs::kReversed || way_of(row, is_card) != Way::kIn) {
      statement.rows.bookings()[index].amount = -row.amount;
    }
  }
  if (std::optional<Balance>& closing = statement.closing) {
    if (signs == Signs::kReversed) closing->amount = -closing->amount;
    if (signs == Signs::kUnsigned && is_card) closing->amount = -closing->amount.abs();
  }
  builder.add_detail("sign", signs == Signs::kReversed
                                 ? "money out is positive"
                                 : "the type says whether a row is money in or out");
}

}  // namespace ledgerveil::importers::ofx
