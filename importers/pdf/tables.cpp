#include "importers/pdf/tables.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "importers/pdf/cells.hpp"
#include "importers/pdf/doubts.hpp"
#include "importers/pdf/figures.hpp"
#include "importers/pdf/sections.hpp"

namespace ledgerveil::importers::pdf {
namespace {

constexpr double kNextLine = 2.6;  // In heights: how far below a line its continuation lies.
constexpr double kNextRow = 4.5;   // And the next row of a table.
constexpr double kSameEdgePoints = 3;

// A line of a table that has no amount: it goes with the row above it or the one below.
struct Note {
  std::size_t line = 0;
  Cells cells;
};

class TableWalker {
 public:
  TableWalker(std::span<Line> lines, std::span<const Header> headers, TableHints hints)
      : lines_(lines), headers_(headers), has_headers_(!headers.empty()), hints_(hints) {}

  Tables walk() && {
    for (line_ = 0; line_ < lines_.size(); ++line_) {
      if (!headers_.empty() && headers_.front().first_line == line_) {
        enter(headers_.front());
        headers_ = headers_.subspan(1);
      } else if (!read_daily_balances()) {
        for (Cells& cells : cells_of(lines_[line_])) read(std::move(cells));
      }
    }
    settle_notes();
    return std::move(tables_);
  }

 private:
  void enter(const Header& header) {
    const bool is_first_on_page = !last_line_ || lines_[*last_line_].page != lines_[line_].page;
    // What stands between the foot of one page and the header of the next is not the table's.
    std::erase_if(notes_, [&](const Note& note) {
      return is_first_on_page && lines_[note.line].page == lines_[line_].page;
    });
    if (!is_first_on_page || !awaits_amount()) settle_notes();
    sections_.note_header(header, is_first_on_page);
    header_ = &header;
    is_open_ = true;
    is_closed_ = false;
    last_line_ = line_ = header.end_line - 1;
  }

  std::vector<Cells> cells_of(Line& line) {
    is_stray_ = false;
    if (header_ == nullptr) {
      is_stray_ = has_headers_;
      return {cells_by_shape(line, hints_.is_card, is_in_table() ? amounts_left_.value_or(0) : 0)};
    }
    std::vector<Cells> panels = cells_under(*header_, line, hints_.has_cents);
    const auto is_row = [](const Cells& cells) { return cells.date && cells.has_money(); };
    if (!line.tokens.front().date || std::any_of(panels.begin(), panels.end(), is_row))
      return panels;
    // A table with other columns may follow, and have no header.
    Cells shaped = cells_by_shape(line, hints_.is_card);
    const bool fits = panels[0].date || panels[0].other_date || is_aligned(panels[0]);
    is_stray_ = is_row(shaped) && line.tokens.back().is_cell() && !(is_open_ && fits);
    return is_stray_ ? std::vector{std::move(shaped)} : panels;
  }

  bool read_daily_balances() {
    const Line& line = lines_[line_];
    if (!sections_.title().has(Sense::kDaily) || line.tokens.size() % 2 != 0) return false;
    for (std::size_t at = 0; at < line.tokens.size(); at += 2) {
      if (!line.tokens[at].date || !line.tokens[at + 1].amount) return false;
    }
    for (std::size_t at = 0; at < line.tokens.size(); at += 2) {
      tables_.daily_balances.push_back(
          {line_, line.page, *line.tokens[at].date, *line.tokens[at + 1].amount});
    }
    for (Token& token : lines_[line_].tokens) token.is_taken = true;
    sections_.note_row(line_);
    last_line_ = line_;
    return true;
  }

  void read(Cells cells) {
    if (cells.tokens.empty()) return;
    if (!cells.has_money()) return read_text(std::move(cells));
    const Label label = read_label(cells.description + ' ' + cells.type + ' ' + cells.reference);
    if (is_figure(cells, label)) return read_figure(cells, label);
    if (!cells.amount ||
        (!cells.date && cells.amount->size.is_zero() && cells.description.empty())) {
      const bool is_of_table = is_in_table(kNextLine) || (is_in_table() && !cells.description_span);
      if (cells.date ? !is_stray_ : is_of_table) add_balance(cells);
    } else if (cells.date) {
      add_dated(std::move(cells));
    } else {
      add_undated(std::move(cells), label);
    }
  }

  void read_text(Cells cells) {
    if (cells.date && is_open_ && !is_stray_ && (header_ != nullptr || is_in_table())) {
      if (cells.is_garbled) return add_unread(cells);
      if (awaits_amount()) settle_notes();
      notes_.push_back({line_, std::move(cells)});
      last_line_ = line_;
      return;
    }
    const bool may_carry_on = is_aligned(cells) && is_in_table(kNextLine);
    const auto title = std::find_if(cells.tokens.begin(), cells.tokens.end(),
                                    [](const Token* token) { return has_letters(token->text); });
    if (title != cells.tokens.end() && (*title)->starts_cell &&
        sections_.read_title(line_, (*title)->text, may_carry_on && !tables_.entries.empty())) {
      settle_notes();
      is_open_ = !sections_.title().has(Sense::kAside);
      last_line_ = line_;
    } else if (is_aligned(cells) || (is_open_ && !date_span_ && cells.description_span)) {
      if (is_in_table(kNextRow)) last_line_ = line_;
      notes_.push_back({line_, std::move(cells)});
    }
  }

  // "Total Wine" and "New Balance Shoes" are shops.
  [[nodiscard]] bool is_figure(const Cells& cells, const Label& label) const {
    const FigureKind kind = kind_of(label);
    if (cells.has_both_sides && (!cells.date || label.has(Sense::kTotal))) return true;
    if (kind == FigureKind::kNone) return false;
    if (kind == FigureKind::kTotal &&
        (cells.date || !label.has_any({Sense::kTotal, Sense::kDue}))) {
      return false;
    }
    const bool moves = cells.amount && !cells.amount->size.is_zero();
    if (moves && cells.balance && kind != FigureKind::kTotal) {
      return label.is_whole() && (kind != FigureKind::kBalance || !cells.date);
    }
    return label.is_whole() || !moves || !(cells.date || is_aligned(cells));
  }

  void read_figure(const Cells& cells, const Label& label) {
    const FigureKind kind = kind_of(label);
    const bool is_balance_so_far = kind == FigureKind::kCarried || kind == FigureKind::kBalance;
    if (is_balance_so_far && cells.balance && !is_stray_ &&
        (is_in_table() || (header_ != nullptr && kind == FigureKind::kCarried))) {
      add_balance(cells);
      for (Token* token : cells.tokens) token->is_taken = false;
      return;
    }
    settle_notes();
    if (cells.date && is_open_) last_date_ = cells.date;
    if (kind == FigureKind::kCarried) return;
    if (kind == FigureKind::kOpening || kind == FigureKind::kClosing) {
      sections_.note_balance();
    } else {
      sections_.note_total();
    }
    is_closed_ |= kind == FigureKind::kClosing && is_open_ && !tables_.entries.empty();
    if (kind == FigureKind::kOpening) is_closed_ = false;
    is_open_ &= kind == FigureKind::kOpening || kind == FigureKind::kBalance;
    if (is_open_ && is_in_table()) last_line_ = line_;
  }

  void add_balance(const Cells& cells) {
    settle_notes();
    if (cells.date) last_date_ = cells.date;
    if (!cells.balance || sections_.title().has_any({Sense::kAside, Sense::kPending})) return;
    Entry& entry = add_entry(cells);
    entry.amount.reset();
    entry.is_dated = cells.date.has_value();
  }

  void add_unread(const Cells& cells) {
    settle_notes();
    add_entry(cells).is_unread = true;
  }

  void add_dated(Cells cells) {
    if (awaits_amount()) settle_notes();
    const bool has_text = has_letters(cells.description) || has_letters(cells.type);
    const bool is_listed = sections_.title().has(Sense::kChecks) || cells.balance ||
                           (header_ != nullptr && header_->has(Role::kText));
    is_stray_ |= (is_closed_ || !(has_text || is_listed)) && !cells.balance;
    add_row(std::move(cells), is_stray_ ? Doubt::kStray : Doubt::kNone, true);
  }

  void add_undated(Cells cells, const Label& label) {
    if (awaits_amount() && (is_aligned(cells) || !cells.description_span || !date_span_)) {
      const Cells& dated = std::find_if(notes_.begin(), notes_.end(), has_date)->cells;
      cells.date = dated.date;
      cells.date_span = dated.date_span;
      cells.other_date = dated.other_date;
      cells.other_is = dated.other_is;
      return add_row(std::move(cells), Doubt::kNone, true);
    }
    if (hints_.is_card && sections_.lists_charges() && !tables_.entries.empty() &&
        cells.description_span && is_within(kNextRow, lines_[*last_line_], lines_[line_])) {
      return add_row(std::move(cells), Doubt::kCharge, false);
    }
    if (!is_in_table() || !(last_date_ || cells.other_date) || is_stray_) {
      return sections_.offer_title(line_, label);
    }
    if (is_aligned(cells) || !cells.description_span) {
      cells.date = last_date_ ? last_date_ : cells.other_date;
      const bool is_total = label.has(Sense::kTotal) && !cells.balance;
      return add_row(std::move(cells), is_total ? Doubt::kSubtotal : Doubt::kTrailing, false);
    }
    sections_.offer_title(line_, label);
    add_unread(cells);
    tables_.entries.back().is_dated = false;
    for (Token* token : cells.tokens) token->is_taken = false;
  }

  void add_row(Cells cells, Doubt doubt, bool is_dated) {
    sections_.note_row(line_);
    const std::vector<Note> leading = take_leading_notes(is_dated);
    if (is_dated) date_span_ = cells.date_span;
    amounts_left_ =
        std::min(amounts_left_.value_or(cells.amount_span.left), cells.amount_span.left);
    last_date_ = cells.date;
    is_open_ |= doubt != Doubt::kStray;
    Entry& entry = add_entry(cells);
    for (const Note& note : leading) carry_on(entry, note.cells);
    carry_on(entry, cells);
    if (cells.description_span) description_left_ = cells.description_span->left;
    entry.is_dated = is_dated;
    entry.is_unread = cells.has_both_sides;
    entry.doubt = entry.title.has_any({Sense::kAside, Sense::kDaily}) ? Doubt::kAside : doubt;
    // Its figures may be a summary's.
    for (Token* token : cells.tokens) token->is_taken = doubt != Doubt::kStray || token->is_text();
    if (cells.is_pending || entry.title.has(Sense::kPending)) {
      tables_.entries.pop_back();
      ++tables_.pending_rows;
    }
  }

  Entry& add_entry(const Cells& cells) {
    for (Token* token : cells.tokens) token->is_taken = true;
    last_line_ = line_;
    return tables_.entries.emplace_back(
        Entry{.line = line_,
              .page = lines_[line_].page,
              .section = sections_.number(),
              .title = sections_.title(),
              .date = cells.date,
              .other_date = cells.other_date,
              .other_is = cells.other_is,
              .amount = cells.amount,
              .balance = cells.balance,
              .column = cells.column,
              .currency = header_ != nullptr ? header_->currency : std::nullopt});
  }

  static void carry_on(Entry& entry, const Cells& cells) {
    for (Token* token : cells.tokens) token->is_taken = true;
    if (!cells.description.empty()) entry.description.push_back(cells.description);
    for (const auto& [whole, part] :
         {std::pair(&entry.type, &cells.type), std::pair(&entry.reference, &cells.reference)}) {
      whole->append(whole->empty() || part->empty() ? "" : " ").append(*part);
    }
  }

  // Of the lines since the last row, those that belong to the row that ends on this line. Its
  // amount may stand on its first line, in its middle or on its last.
  std::vector<Note> take_leading_notes(bool is_dated) {
    auto first = std::find_if(notes_.begin(), notes_.end(), has_date);
    if (first != notes_.end()) {
      ends_on_amount_ |= first->cells.description_span.has_value();
    } else if (ends_on_amount_ && !is_dated) {
      first = notes_.begin();
    } else {
      first = after_widest_gap();
    }
    std::vector<Note> leading(first, notes_.end());
    notes_.erase(first, notes_.end());
    settle_notes();
    return leading;
  }

  std::vector<Note>::iterator after_widest_gap() {
    if (notes_.empty() || !is_within(1.7, lines_[notes_.back().line], lines_[line_])) {
      return notes_.end();
    }
    // Text that is centred on its row lies half a line from the amount.
    const double gap_below = std::max(lines_[line_].middle - lines_[notes_.back().line].middle,
                                      1.1 * lines_[line_].height);
    for (auto note = notes_.end(); note != notes_.begin() && (--note)->line > 0;) {
      const Line& above = lines_[note->line - 1];
      const double gap = lines_[note->line].middle - above.middle;
      if (above.page != lines_[line_].page || gap > 1.2 * gap_below) return note;
    }
    return notes_.end();
  }

  // Gives the waiting lines to the row above, as far as they follow it closely.
  void settle_notes() {
    Entry* row = tables_.entries.empty() ? nullptr : &tables_.entries.back();
    std::size_t above = row != nullptr ? row->line : 0;
    for (const Note& note : notes_) {
      if (note.cells.date) tables_.dates_without_rows.push_back(note.line);
      if (row == nullptr || !row->amount || note.line > above + 2 ||
          !is_within(kNextLine, lines_[above], lines_[note.line])) {
        continue;
      }
      carry_on(*row, note.cells);
      above = note.line;
    }
    notes_.clear();
  }

  static bool has_date(const Note& note) { return note.cells.date.has_value(); }

  [[nodiscard]] bool awaits_amount() const {
    return std::any_of(notes_.begin(), notes_.end(), has_date);
  }

  // Whether the line's text starts where descriptions do, and not under the dates.
  [[nodiscard]] bool is_aligned(const Cells& cells) const {
    if (!cells.description_span) return !cells.reference.empty() || !cells.type.empty();
    const double left = cells.description_span->left;
    if (description_left_ && std::abs(left - *description_left_) < kSameEdgePoints) return true;
    const auto dated = std::find_if(notes_.begin(), notes_.end(), has_date);
    const std::optional<Span> dates = dated != notes_.end() ? dated->cells.date_span : date_span_;
    return dates && left >= dates->right;
  }

  // Whether the line follows on from the table. On a new page it does unless a header comes first.
  [[nodiscard]] bool is_in_table(double reach = kNextRow) const {
    if (!is_open_ || !last_line_) return false;
    const int page = lines_[line_].page;
    if (lines_[*last_line_].page == page)
      return is_within(reach, lines_[*last_line_], lines_[line_]);
    return reach == kNextRow && lines_[*last_line_].page + 1 == page &&
           (headers_.empty() || lines_[headers_.front().first_line].page != page);
  }

  std::span<Line> lines_;
  std::span<const Header> headers_;  // Those still to come.
  bool has_headers_;
  TableHints hints_;
  Tables tables_;
  Sections sections_;
  std::vector<Note> notes_;
  const Header* header_ = nullptr;
  std::size_t line_ = 0;
  std::optional<std::size_t> last_line_;  // Of the table.
  std::optional<Day> last_date_;
  std::optional<Span> date_span_;
  std::optional<double> description_left_;
  std::optional<double> amounts_left_;
  bool is_open_ = false;    // No total has ended the rows.
  bool is_closed_ = false;  // The closing balance has.
  bool is_stray_ = false;   // Of this line.
  bool ends_on_amount_ = false;
};

}  // namespace

Tables read_tables(std::span<Line> lines, std::span<const Header> headers, TableHints hints) {
  Tables tables = TableWalker(lines, headers, hints).walk();
  weigh_doubts(tables.entries);
  return tables;
}

}  // namespace ledgerveil::importers::pdf
