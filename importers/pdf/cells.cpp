#include "importers/pdf/cells.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "importers/grid/vocabulary.hpp"

namespace ledgerveil::importers::pdf {
namespace {

void describe_with(const Token& token, Cells& cells) {
  const bool is_filler =
      token.is_cell() && !has_letters(token.text) && digit_count(token.text) == 0;
  if (is_filler) return;
  add_words(cells.description, token.text);
  cells.description_span = token.span.joined(cells.description_span.value_or(token.span));
}

// A year or a time that a narrow cell has wrapped.
bool is_rest_of_date(const Token& token) {
  return token.text.find(':') <= 2 || text::is_one_of(token.text, {"AM", "PM"}) ||
         (token.text.size() == 4 && token.text.starts_with("20"));
}

class PanelReader {
 public:
  // `takes_integers` where a bare number cannot be a page's.
  explicit PanelReader(bool takes_integers) : takes_integers_(takes_integers) {}

  void add(Token& token, const Column& column, bool is_in_text) {
    cells_.tokens.push_back(&token);
    const bool is_under = column.span.overlap(token.span) > 0;
    if (token.date && column.is_date() && !is_in_text) return add_date(token, column);
    if (token.amount && column.is_money() && (is_under || token.starts_cell) &&
        (token.is_money() || (takes_integers_ && token.is_cell()))) {
      return add_amount(token, column);
    }
    if (column.is_movement() && token.is_cell() && token.is_text() && is_under &&
        2 * digit_count(token.text) > token.text.size()) {
      cells_.has_garbled_amount = true;
    }
    cells_.has_loose_money |=
        token.is_money() && token.is_cell() && (column.is_date() || column.role == Role::kText);
    if (token.starts_cell) target_ = is_under ? column.role : Role::kText;
    if (target_ == Role::kType) return add_words(cells_.type, token.text);
    if (target_ == Role::kDirection) {
      way_ = direction_of_type(token.text);
    } else if (target_ == Role::kStatus) {
      const grid::Terms status = grid::terms_of(token.text);
      cells_.is_pending |= status.has(grid::Term::kPending);
      cells_.is_cancelled |= status.has(grid::Term::kCancelled);
    } else if (target_ == Role::kOther || (column.is_money() && is_under && token.is_cell())) {
      if (has_letters(token.text) || digit_count(token.text) > 0)
        add_words(cells_.reference, token.text);
    } else if (!column.is_date() || !is_under || !is_rest_of_date(token)) {
      cells_.has_garbled_date |=
          column.is_date() && is_under && token.is_cell() && digit_count(token.text) > 0;
      describe_with(token, cells_);
    }
  }

  Cells finish() && {
    if (!cells_.amount && !cells_.fee.is_zero()) cells_.amount.emplace();
    if (cells_.amount && way_ != Direction::kUnknown) {
      cells_.amount->mark = way_;
      cells_.amount->has_minus = false;
    }
    return std::move(cells_);
  }

 private:
  void add_date(const Token& token, const Column& column) {
    cells_.date_span = cells_.date || cells_.other_date ? cells_.date_span : token.span;
    target_ = Role::kText;
    if (column.role == Role::kValueDate || (cells_.date && column.rank >= date_rank_)) {
      if (cells_.other_date) return;
      cells_.other_date = token.date;
      if (column.role == Role::kDate) cells_.other_is = OtherDate::kPurchase;
      return;
    }
    if (cells_.date) {
      cells_.other_date = cells_.date;
      cells_.other_is = OtherDate::kPurchase;
    }
    cells_.date = token.date;
    date_rank_ = column.rank;
  }

  void add_amount(Token& token, const Column& column) {
    target_ = Role::kText;
    if (column.role == Role::kFee) {
      cells_.fee = token.amount->size;
      return;
    }
    if (column.role == Role::kBalance) {
      if (!cells_.balance) cells_.balance = token.amount;
      return;
    }
    token.column = column.role == Role::kDebit    ? Direction::kOut
                   : column.role == Role::kCredit ? Direction::kIn
                                                  : Direction::kUnknown;
    // A price in a long description may reach under the heading. A zero fills an empty column.
    if (cells_.amount && !cells_.amount->size.is_zero() && !is_in_description_) {
      cells_.has_both_sides |= !token.amount->size.is_zero() && token.column != cells_.column;
      return;
    }
    cells_.amount = token.amount;
    cells_.amount_span = token.span;
    cells_.column = token.column;
    is_in_description_ = !token.starts_cell && !cells_.description.empty();
  }

  Cells cells_;
  bool takes_integers_;
  bool is_in_description_ = false;
  int date_rank_ = 0;
  Direction way_ = Direction::kUnknown;
  Role target_ = Role::kText;
};

// Headings may be centred over wide columns, so text belongs to a narrow one only if it fits there.
const Column* column_for(const Header& header, const Token& token) {
  const Column* column = header.column_of(token);
  if (column == nullptr || token.amount || token.date || column->role == Role::kText) return column;
  for (const Column& text : header.columns) {
    if (text.role == Role::kText && text.span.overlap(token.span) > 0) return &text;
  }
  return column;
}

}  // namespace

void Cells::mark_taken(bool is_taken) const {
  for (Token* token : tokens) token->is_taken = is_taken;
}

void Cells::take_dates_of(const Cells& other) {
  date = other.date;
  date_span = other.date_span;
  other_date = other.other_date;
  other_is = other.other_is;
}

void add_words(std::string& text, std::string_view words) {
  if (!text.empty() && !words.empty()) text += ' ';
  text += words;
}

std::vector<Cells> cells_under(const Header& header, Line& line, bool has_cents) {
  const bool takes_integers =
      !has_cents || std::any_of(line.tokens.begin(), line.tokens.end(),
                                [](const Token& token) { return token.date || token.is_money(); });
  std::vector<PanelReader> panels(header.columns.back().panel + 1, PanelReader(takes_integers));
  const Token* before = nullptr;
  for (Token& token : line.tokens) {
    const Column* column = column_for(header, token);
    // A box beside the table may have its title in the header's line.
    const bool is_in_box =
        column != nullptr && header.is_past_the_last(*column) && line.tokens.back().is_money();
    if (is_in_box || (column == nullptr && before != nullptr)) break;
    if (column == nullptr) continue;
    // A weekday may stand before a date, but no description may.
    const bool is_in_text =
        !token.starts_cell && before != nullptr && before->is_text() && before->text.size() > 10;
    panels[column->panel].add(token, *column, is_in_text);
    before = &token;
  }
  std::vector<Cells> all;
  all.reserve(panels.size());
  for (PanelReader& panel : panels) {
    Cells cells = std::move(panel).finish();
    // With no heading for them, dates stand first. A value date serves where there is no other.
    if (!header.has_dates() && !cells.tokens.empty() && cells.tokens.front()->date) {
      cells.date = cells.tokens.front()->date;
      cells.date_span = cells.tokens.front()->span;
    }
    if (!header.has(Role::kDate) && !cells.date) std::swap(cells.date, cells.other_date);
    if (!header.has(Role::kText) && cells.description.empty() && has_letters(cells.reference)) {
      cells.description = std::exchange(cells.reference, {});
    }
    all.push_back(std::move(cells));
  }
  return all;
}

Cells cells_by_shape(Line& line, bool is_card, double amounts_left) {
  constexpr std::size_t kLongestSerialBytes = 6;
  constexpr double kColumnPoints = 90;
  Cells cells;
  for (Token& token : line.tokens) cells.tokens.push_back(&token);
  std::span<const Token> rest = line.tokens;
  if (rest.size() > 2 && !rest[0].date && rest[1].date && !has_letters(rest[0].text) &&
      rest[0].text.size() <= kLongestSerialBytes && !rest[0].is_money()) {
    cells.reference = rest[0].text;
    rest = rest.subspan(1);
  }
  if (rest.front().date && (rest.size() > 1 || !rest.front().amount)) {
    cells.date = rest.front().date;
    cells.date_span = rest.front().span;
    rest = rest.subspan(1);
    if (rest.size() > 1 && rest.front().date) {
      cells.other_date = rest.front().date;
      if (is_card) cells.other_is = OtherDate::kEither;
      rest = rest.subspan(1);
    }
  }
  std::vector<Amount> amounts;  // From the right.
  for (; !rest.empty() && rest.back().is_money(); rest = rest.first(rest.size() - 1)) {
    const bool is_in_sentence =
        !rest.back().starts_cell && rest.size() > 1 && rest[rest.size() - 2].is_text();
    if (is_in_sentence && !amounts.empty() && line.tokens.back().starts_cell) break;
    const double reach = rest.back().starts_cell ? kColumnPoints : 0;
    if (!cells.date && rest.back().span.right + reach < amounts_left) break;
    amounts.push_back(*rest.back().amount);
    cells.amount_span = rest.back().span;
  }
  if (amounts.size() > 1 && !is_card) {
    cells.balance = amounts.front();
    amounts.erase(amounts.begin());
    std::erase_if(amounts, [](const Amount& amount) { return amount.size.is_zero(); });
    cells.has_both_sides = amounts.size() > 1;
  }
  if (!amounts.empty()) cells.amount = amounts.front();
  for (const Token& token : rest) {
    const bool is_type =
        token.is_cell() && rest.size() > 1 && direction_of_type(token.text) != Direction::kUnknown;
    if (is_type) {
      cells.type = token.text;
    } else {
      describe_with(token, cells);
    }
  }
  // A row whose amount comes before its description: "03/02  12.00  Shop".
  if (cells.date && !cells.amount && rest.size() > 1 && rest.front().is_money() &&
      rest.front().is_cell()) {
    cells.amount = rest.front().amount;
    cells.description.erase(0, rest.front().text.size() + 1);
    cells.description_span->left = rest[1].span.left;
  }
  return cells;
}

}  // namespace ledgerveil::importers::pdf
