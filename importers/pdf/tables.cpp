#include "importers/pdf/tables.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "importers/pdf/descriptions.hpp"
#include "importers/pdf/doubts.hpp"
#include "importers/pdf/figures.hpp"
#include "importers/pdf/sections.hpp"

namespace ledgerveil::importers::pdf {
namespace {

class TableWalker {
 public:
  TableWalker(std::span<Line> lines, std::span<const Header> headers, TableHints hints)
      : lines_(lines), headers_(headers), has_headers_(!headers.empty()), hints_(hints) {}

  Tables walk() && {
    for (line_ = 0; line_ < lines_.size(); ++line_) {
      if (!headers_.empty() && headers_.front().first_line == line_) {
        enter(headers_.front());
        headers_ = headers_.subspan(1);
      } else if (!read_daily_balances(lines_[line_])) {
        for (Cells& cells : cells_of(lines_[line_])) read(std::move(cells));
      }
    }
    descriptions_.settle();
    return std::move(tables_);
  }

 private:
  void enter(const Header& header) {
    const bool is_first_on_page = !last_line_ || lines_[*last_line_].page != lines_[line_].page;
    if (is_first_on_page) descriptions_.drop_page(lines_[line_].page);
    if (!is_first_on_page || descriptions_.dated() == nullptr) descriptions_.settle();
    sections_.note_header(header, is_first_on_page);
    header_ = &header;
    is_open_ = true;
    is_closed_ = false;
    last_line_ = line_ = header.end_line - 1;
  }

  std::vector<Cells> cells_of(Line& line) {
    is_stray_ = header_ == nullptr && has_headers_;
    if (header_ == nullptr) {
      return {cells_by_shape(line, hints_.is_card, is_in_table() ? amounts_left_.value_or(0) : 0)};
    }
    std::vector<Cells> panels = cells_under(*header_, line, hints_.has_cents);
    const auto is_row = [](const Cells& cells) { return cells.date && cells.has_money(); };
    if (!line.tokens.front().date || std::ranges::any_of(panels, is_row)) return panels;
    // A table with other columns may follow, and have no header.
    Cells shaped = cells_by_shape(line, hints_.is_card);
    const bool fits = panels[0].date || panels[0].other_date || is_aligned(panels[0]);
    is_stray_ = is_row(shaped) && line.tokens.back().is_cell() && !(is_open_ && fits);
    return is_stray_ ? std::vector{std::move(shaped)} : panels;
  }

  bool read_daily_balances(Line& line) {
    std::vector<Token>& tokens = line.tokens;
    if (!sections_.title().has(Sense::kDaily) || tokens.size() % 2 != 0) return false;
    for (std::size_t at = 0; at < tokens.size(); at += 2) {
      if (!tokens[at].date || !tokens[at + 1].amount) return false;
    }
    for (std::size_t at = 0; at < tokens.size(); at += 2) {
      tables_.daily_balances.push_back(
          {line_, line.page, *tokens[at].date, *tokens[at + 1].amount});
      tokens[at].is_taken = tokens[at + 1].is_taken = true;
    }
    sections_.note_row(line_);
    last_line_ = line_;
    return true;
  }

  void read(Cells cells) {
    if (cells.tokens.empty()) return;
    if (is_foreign_amount(cells)) cells.amount.reset();
    if (!cells.has_money()) return read_text(std::move(cells));
    const bool is_undated = !cells.date && descriptions_.dated() == nullptr;
    if (cells.has_loose_money && is_undated) return leave_table();
    const Label label = read_label(cells.description + ' ' + cells.type + ' ' + cells.reference);
    if (is_figure(cells, label)) return read_figure(cells, label);
    if (!cells.amount || (!cells.date && cells.amount->size.is_zero() && !cells.description_span)) {
      const bool follows_on =
          cells.description_span ? is_in_table(kNextLine) && is_aligned(cells) : is_in_table();
      if (cells.date ? !is_stray_ : follows_on) add_balance(cells);
    } else if (cells.date) {
      add_dated(cells);
    } else {
      add_undated(std::move(cells), label);
    }
  }

  // A summary may follow the rows so closely that its figures stand in their columns.
  void leave_table() {
    descriptions_.settle();
    is_open_ = false;
  }

  void read_text(Cells cells) {
    if (is_open_ && !cells.date && cells.tokens.size() > 2) {
      const Label first = read_label(cells.tokens.front()->text);
      if (first.is_whole() && kind_of(first) == FigureKind::kOpening) return leave_table();
    }
    const bool is_title_of_day = !has_headers_ && cells.tokens.size() == 1;
    const bool is_of_table = is_open_ && !is_stray_ && (header_ != nullptr || is_in_table());
    if (cells.date && (is_of_table || is_title_of_day)) {
      if (cells.has_garbled_amount) return add_unread(cells);
      last_line_ = line_;
      return descriptions_.add(line_, std::move(cells));
    }
    const bool may_carry_on =
        is_aligned(cells) && is_in_table(kNextLine) && !tables_.entries.empty();
    const auto title = std::ranges::find_if(cells.tokens, has_letters, &Token::text);
    if (title != cells.tokens.end() && (*title)->starts_cell &&
        sections_.read_title(line_, (*title)->text, may_carry_on)) {
      descriptions_.settle();
      is_open_ = !sections_.title().has(Sense::kAside);
      last_line_ = line_;
    } else if (is_aligned(cells) || (is_open_ && !date_span_ && cells.description_span)) {
      if (is_in_table()) last_line_ = line_;
      descriptions_.add(line_, std::move(cells));
    }
  }

  // "Total Wine" and "New Balance Shoes" are shops.
  [[nodiscard]] bool is_figure(const Cells& cells, const Label& label) const {
    const FigureKind kind = kind_of(label);
    if (cells.has_both_sides && (!cells.date || label.has(Sense::kTotal))) return true;
    if (kind == FigureKind::kNone || (kind == FigureKind::kTotal && cells.date)) return false;
    if (kind == FigureKind::kTotal && !label.has_any({Sense::kTotal, Sense::kDue})) {
      return label.is_whole() && !is_aligned(cells) && !descriptions_.dated() && !is_charge(cells);
    }
    const bool moves = cells.amount && !cells.amount->size.is_zero();
    if (moves && cells.balance && kind != FigureKind::kTotal) {
      return label.is_whole() && (kind != FigureKind::kBalance || !cells.date);
    }
    return label.is_whole() || !moves || !(cells.date || is_aligned(cells));
  }

  // Whether a figure in the column of balances is the balance after the rows above it.
  [[nodiscard]] bool is_balance_so_far(const Cells& cells, const Label& label) const {
    const bool is_set_as_row = cells.date || is_aligned(cells);
    if (!cells.balance || is_stray_) return false;
    if (kind_of(label) == FigureKind::kBalance) return is_set_as_row && is_in_table();
    const bool follows_rows =
        !tables_.entries.empty() && tables_.entries.back().page == lines_[line_].page;
    return kind_of(label) == FigureKind::kCarried && (is_in_table() || header_ != nullptr) &&
           (is_set_as_row || !follows_rows || !label.has(Sense::kEarlier));
  }

  void read_figure(const Cells& cells, const Label& label) {
    if (is_balance_so_far(cells, label)) {
      add_balance(cells);
      return cells.mark_taken(false);
    }
    descriptions_.settle();
    if (cells.date && is_open_) last_date_ = cells.date;
    const FigureKind kind = kind_of(label);
    if (kind == FigureKind::kCarried) return;
    if (kind == FigureKind::kOpening || kind == FigureKind::kClosing) {
      sections_.note_balance();
      is_closed_ =
          kind == FigureKind::kClosing && (is_closed_ || (is_open_ && !tables_.entries.empty()));
    } else {
      sections_.note_total();
      sections_.offer_title(line_, label);
    }
    is_open_ &= kind == FigureKind::kOpening || kind == FigureKind::kBalance;
    if (is_in_table()) last_line_ = line_;
  }

  void add_balance(const Cells& cells) {
    descriptions_.settle();
    if (cells.date) last_date_ = cells.date;
    if (!cells.balance || sections_.title().has_any({Sense::kAside, Sense::kPending})) return;
    tables_.entries.push_back(entry_of(cells));
    tables_.entries.back().amount.reset();
  }

  void add_unread(const Cells& cells) {
    descriptions_.settle();
    tables_.entries.push_back(entry_of(cells));
    tables_.entries.back().is_unread = true;
    cells.mark_taken(false);
  }

  void add_dated(const Cells& cells) {
    if (descriptions_.dated() != nullptr) descriptions_.settle();
    const bool is_described = has_letters(cells.description) || has_letters(cells.type) ||
                              sections_.title().has(Sense::kChecks) ||
                              (header_ != nullptr && header_->has(Role::kText));
    is_stray_ |= (is_closed_ || !is_described) && !cells.balance;
    add_row(cells, is_stray_ ? Doubt::kStray : Doubt::kNone);
  }

  void add_undated(Cells cells, const Label& label) {
    const bool is_set_as_row =
        (is_aligned(cells) || !cells.description_span) && !cells.has_garbled_date;
    if (const Descriptions::Waiting* start = descriptions_.dated()) {
      const Descriptions::Waiting& last = descriptions_.last();
      const bool is_near =
          header_ != nullptr || is_within(kNextRow, lines_[last.line], lines_[line_]);
      const bool is_under_title = !last.cells.description_span && !cells.has_garbled_date;
      if (is_near && (is_set_as_row || is_under_title || !date_span_)) {
        cells.take_dates_of(start->cells);
        return add_row(cells, Doubt::kNone);
      }
    }
    if (is_charge(cells)) return add_row(cells, Doubt::kCharge);
    const bool can_be_dated = is_in_table() && (last_date_ || cells.other_date) && !is_stray_;
    if (can_be_dated && is_set_as_row) {
      const bool is_total = label.has(Sense::kTotal) && !cells.balance;
      return add_row(cells, is_total ? Doubt::kSubtotal : Doubt::kTrailing);
    }
    sections_.offer_title(line_, label);
    if (can_be_dated) add_unread(cells);
  }

  void add_row(const Cells& cells, Doubt doubt) {
    sections_.note_row(line_);
    Entry row = entry_of(cells);
    if (!cells.date && doubt != Doubt::kCharge)
      row.date = last_date_ ? last_date_ : cells.other_date;
    descriptions_.describe(row, cells);
    row.is_unread = cells.has_both_sides;
    // A running balance shows a row to be booked, whatever title stands over it.
    const Label title = cells.balance ? Label() : row.title;
    row.doubt = title.has_any({Sense::kAside, Sense::kDaily}) ? Doubt::kAside : doubt;
    // The figures of a stray line may be a summary's.
    for (Token* token : cells.tokens) token->is_taken = doubt != Doubt::kStray || token->is_text();

    last_date_ = row.date;
    is_open_ |= doubt != Doubt::kStray;
    if (cells.date) date_span_ = cells.date_span;
    if (cells.description_span) description_left_ = cells.description_span->left;
    amounts_left_ = std::min(amounts_left_.value_or(row.amount_span.left), row.amount_span.left);
    if (cells.is_cancelled || cells.is_pending || title.has(Sense::kPending)) {
      ++(cells.is_cancelled ? tables_.cancelled_rows : tables_.pending_rows);
    } else {
      tables_.entries.push_back(std::move(row));
    }
  }

  Entry entry_of(const Cells& cells) {
    cells.mark_taken(true);
    last_line_ = line_;
    Entry entry{cells, line_, lines_[line_].page, sections_.number(), sections_.title()};
    entry.is_dated = cells.date.has_value();
    if (header_ != nullptr) entry.currency = header_->currency;
    return entry;
  }

  // What a purchase abroad cost there, set under what it cost here.
  [[nodiscard]] bool is_foreign_amount(const Cells& cells) const {
    if (cells.date || cells.balance || !cells.amount || cells.amount->unit.empty()) return false;
    if (tables_.entries.empty() || descriptions_.dated() || !is_in_table(kNextLine)) return false;
    const std::optional<Amount>& above = tables_.entries.back().amount;
    return above && above->unit != cells.amount->unit &&
           (!above->unit.empty() || has_letters(cells.amount->unit));
  }

  [[nodiscard]] bool is_charge(const Cells& cells) const {
    return hints_.is_card && sections_.lists_charges() && !tables_.entries.empty() &&
           cells.description_span && is_within(kNextRow, lines_[*last_line_], lines_[line_]);
  }

  // Whether the line's text starts where descriptions do, and not under the dates.
  [[nodiscard]] bool is_aligned(const Cells& cells) const {
    constexpr double kSameEdgePoints = 3;
    if (!cells.description_span) return !cells.reference.empty() || !cells.type.empty();
    const double left = cells.description_span->left;
    if (description_left_ && std::abs(left - *description_left_) < kSameEdgePoints) return true;
    const Descriptions::Waiting* start = descriptions_.dated();
    const std::optional<Span> dates = start != nullptr ? start->cells.date_span : date_span_;
    return dates && left >= dates->right;
  }

  // Whether the line follows on from the table. On a new page it does unless a header comes first.
  [[nodiscard]] bool is_in_table(double reach = kNextRow) const {
    if (!is_open_ || !last_line_) return false;
    const Line& last = lines_[*last_line_];
    const Line& line = lines_[line_];
    if (last.page == line.page) return is_within(reach, last, line);
    return reach == kNextRow && last.page + 1 == line.page &&
           (headers_.empty() || lines_[headers_.front().first_line].page != line.page);
  }

  std::span<Line> lines_;
  std::span<const Header> headers_;  // Those still to come.
  bool has_headers_;
  TableHints hints_;
  Tables tables_;
  Sections sections_;
  Descriptions descriptions_{lines_, tables_};
  const Header* header_ = nullptr;
  std::size_t line_ = 0;
  bool is_stray_ = false;   // The line is under no header, though others are.
  bool is_open_ = false;    // No total has ended the rows.
  bool is_closed_ = false;  // The closing balance has.
  // Of the table so far.
  std::optional<std::size_t> last_line_;
  std::optional<Day> last_date_;
  std::optional<Span> date_span_;
  std::optional<double> description_left_;
  std::optional<double> amounts_left_;
};

}  // namespace

Tables read_tables(std::span<Line> lines, std::span<const Header> headers, TableHints hints) {
  Tables tables = TableWalker(lines, headers, hints).walk();
  weigh_doubts(tables.entries);
  return tables;
}

}  // namespace ledgerveil::importers::pdf
