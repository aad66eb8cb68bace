#include "importers/pdf/header.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "core/text.hpp"
#include "importers/grid/heading.hpp"

namespace ledgerveil::importers::pdf {
namespace {

using grid::Term;

constexpr std::size_t kMostHeaderLines = 3;
constexpr std::size_t kMostHeaderWords = 40;

struct Meaning {
  Role role = Role::kOther;
  int rank = 0;
  int sureness = 0;  // Grows with the words that are understood.
  std::optional<Currency> currency;
  bool may_be_amount = false;
};

// The first that a heading has is its meaning, and its place here is its rank.
constexpr auto kRoles = std::to_array<std::pair<Term, Role>>({
    {Term::kPostingDate, Role::kDate},
    {Term::kDate, Role::kDate},
    {Term::kTransactionDate, Role::kDate},
    {Term::kPurchaseDate, Role::kDate},
    {Term::kValueDate, Role::kValueDate},
    {Term::kForeign, Role::kOther},
    {Term::kNetAmount, Role::kAmount},
    {Term::kBookedAmount, Role::kAmount},
    {Term::kAmount, Role::kAmount},
    {Term::kGrossAmount, Role::kAmount},
    {Term::kDebit, Role::kDebit},
    {Term::kCredit, Role::kCredit},
    {Term::kBalance, Role::kBalance},
    {Term::kAvailableBalance, Role::kBalance},
    {Term::kDescription, Role::kText},
    {Term::kDetails, Role::kText},
    {Term::kPayee, Role::kText},
    {Term::kName, Role::kText},
    {Term::kMemo, Role::kText},
    {Term::kDirection, Role::kDirection},
    {Term::kType, Role::kType},
    {Term::kStatus, Role::kStatus},
});

// For headings that only printed statements have, and those that are made of known words.
grid::Terms terms_by_senses(const Label& label) {
  if (label.has(Sense::kPostingDate)) return {Term::kPostingDate};
  if (label.has(Sense::kValueDate)) return {Term::kValueDate};
  if (label.has(Sense::kDate)) return {Term::kDate};
  if (label.has(Sense::kDescription)) return {Term::kDescription};
  if (label.has(Sense::kNotBalance)) return {};
  if (label.has(Sense::kBalance) && !label.has(Sense::kEarlier)) return {Term::kBalance};
  if (label.has(Sense::kIn)) return {label.has(Sense::kOut) ? Term::kAmount : Term::kCredit};
  if (label.has(Sense::kOut)) return {Term::kDebit};
  return label.has(Sense::kAmount) ? grid::Terms{Term::kAmount} : grid::Terms{};
}

Meaning meaning_of(std::string_view text) {
  const grid::Heading heading = grid::read_heading(text);
  const Label label = read_label(text);
  if (label.has_any({Sense::kDue, Sense::kStatementDate, Sense::kOtherDate})) return {};
  grid::Terms terms = heading.terms;
  bool is_exact = !terms.empty() && !heading.is_loose;
  const auto first_role = [&] {
    return std::find_if(kRoles.begin(), kRoles.end(),
                        [&](const auto& role) { return terms.has(role.first); });
  };
  if (const grid::Terms own = terms_by_senses(label);
      !is_exact && !own.empty() &&
      (label.is_whole() || (first_role() == kRoles.end() && !terms.has(Term::kIgnored)))) {
    terms = own;
    is_exact = label.is_whole();
  }
  const int words = static_cast<int>(std::count(text.begin(), text.end(), ' ')) + 1;
  Meaning meaning{.sureness = is_exact ? 2 * words : 1, .currency = heading.currency};
  if (label.is_whole() && label.has(Sense::kPayments) &&
      !label.has_any({Sense::kIn, Sense::kOut, Sense::kDate, Sense::kDescription})) {
    return {Role::kPayments, 0, 2 * words, heading.currency};
  }
  const auto found = first_role();
  if (found == kRoles.end()) return {.sureness = is_exact ? meaning.sureness : 0};
  meaning.role = found->second;
  meaning.may_be_amount = terms.has(Term::kAmount);
  meaning.rank = static_cast<int>(found - kRoles.begin()) + (is_exact ? 0 : 1);
  return meaning;
}

bool is_exact(const Meaning& meaning) {
  return meaning.role != Role::kOther && meaning.sureness > 1;
}

// Narrow columns leave little more than a space between their headings.
void add_cells(std::span<const Word> words, double height, std::vector<Column>& cells) {
  const auto text_of = [](std::span<const Word> part) {
    return text_across(part.front().text, part.back().text);
  };
  const bool is_one = words.size() == 1 || is_exact(meaning_of(text_of(words)));
  for (std::size_t cut = is_one ? 0 : words.size() - 1; cut > 0; --cut) {
    const Meaning first = meaning_of(text_of(words.first(cut)));
    if (!is_exact(first)) continue;
    const Meaning rest = meaning_of(text_of(words.subspan(cut)));
    const bool is_wide = words[cut].span.left - words[cut - 1].span.right > 0.38 * height;
    const bool is_date_and_text = first.role == Role::kDate && rest.role == Role::kText;
    if (rest.role == Role::kOther || !(is_wide || is_date_and_text)) continue;
    add_cells(words.first(cut), height, cells);
    return add_cells(words.subspan(cut), height, cells);
  }
  cells.push_back({words.front().span.joined(words.back().span), std::string(text_of(words))});
}

// Empty for a line that can be no part of a header.
std::vector<Column> heading_cells(const Line& line) {
  constexpr std::size_t kMostHeadingWords = 8;
  std::vector<Column> cells;
  if (!line.tokens.front().is_text() || line.words.size() > kMostHeaderWords) return cells;
  for (const Token& token : line.tokens) {
    if (!token.is_text()) break;  // What follows stands beside the table, or this is no header.
    const auto starts_token = [&](const Word& word) {
      return word.text.data() == token.text.data();
    };
    const auto first = std::find_if(line.words.begin(), line.words.end(), starts_token);
    auto end = first;
    while (end != line.words.end() && end->text.data() < token.text.data() + token.text.size())
      ++end;
    const std::span<const Word> words(first, end);
    if (words.size() <= kMostHeadingWords) add_cells(words, line.height, cells);
  }
  return cells;
}

void stack_under(std::vector<Column>& columns, const std::vector<Column>& cells) {
  const std::size_t above = columns.size();
  std::vector<bool> is_used(above);
  for (const Column& cell : cells) {
    std::size_t at = 0;
    while (at < above && (is_used[at] || columns[at].span.overlap(cell.span) <= 0)) ++at;
    if (at == above) {
      columns.push_back(cell);
      continue;
    }
    is_used[at] = true;
    if (columns[at].text.ends_with('-')) columns[at].text.pop_back();
    columns[at].text += ' ' + cell.text;
    columns[at].span = columns[at].span.joined(cell.span);
  }
  std::stable_sort(columns.begin(), columns.end(),
                   [](const Column& a, const Column& b) { return a.span.left < b.span.left; });
}

void find_panels(Header& header) {
  std::vector<Column>& columns = header.columns;
  const auto repeats = [&](const Column& column) {
    return std::count_if(columns.begin(), columns.end(),
                         [&](const Column& other) { return other.text == column.text; }) > 1;
  };
  const auto money = std::find_if(columns.begin(), columns.end(), std::mem_fn(&Column::is_money));
  if (money == columns.end() || !repeats(*money) || !repeats(columns.front())) return;
  int panel = -1;
  for (Column& column : columns) column.panel = panel += column.text == columns[0].text ? 1 : 0;
}

// Leaves the one column of `role` that is to be read. A foreign amount stands before the booked
// one.
void keep_best(Role role, Header& header) {
  const Column* best = nullptr;
  for (const Column& column : header.columns) {
    const bool is_better = best == nullptr || column.rank <= best->rank;
    if (column.role == role && column.panel == 0 && is_better) best = &column;
  }
  for (Column& column : header.columns) {
    if (column.role == role && column.panel == 0 && &column != best) column.role = Role::kOther;
  }
}

// One heading of a way, with none against it, is the title of a section.
void settle_roles(Header& header) {
  for (auto column = header.columns.rbegin(); column != header.columns.rend(); ++column) {
    if (column->may_be_amount && !header.has_movements()) column->role = Role::kAmount;
  }
  const bool has_credits = header.has(Role::kCredit);
  const int sides = (header.has(Role::kDebit) ? 1 : 0) + (has_credits ? 1 : 0) +
                    (header.has(Role::kPayments) ? 1 : 0);
  const bool has_amounts = header.has(Role::kAmount);
  for (Column& column : header.columns) {
    if (!column.is_movement()) continue;
    if (column.role == Role::kAmount) {
      if (sides > 1) column.role = Role::kOther;
    } else if (sides == 1) {
      header.title = read_label(column.text);
      column.role = has_amounts ? Role::kText : Role::kAmount;
    } else if (column.role == Role::kPayments) {
      column.role = has_credits ? Role::kDebit : Role::kCredit;
    }
  }
  // "Debit/Credit" heads the amounts, unless they have a heading of their own.
  for (Column& column : header.columns) {
    const bool is_second = has_amounts && column.role == Role::kAmount &&
                           grid::read_heading(column.text).terms.has(Term::kDirection) &&
                           std::ranges::count(header.columns, Role::kAmount, &Column::role) > 1;
    if (is_second) column.role = Role::kDirection;
  }
  find_panels(header);
  keep_best(Role::kAmount, header);
  keep_best(Role::kBalance, header);
}

// Gives each column its role, and the header its score: 0 if it is no header.
int weigh(Header& header) {
  int score = 0;
  int exact = 0;
  bool has_money = false;
  for (Column& column : header.columns) {
    const Meaning meaning = meaning_of(column.text);
    column.role = meaning.role;
    column.rank = meaning.rank;
    column.may_be_amount = meaning.may_be_amount;
    score += meaning.sureness + (meaning.role == Role::kOther ? 0 : 2);
    exact += is_exact(meaning) ? 1 : 0;
    has_money |= column.is_money() || column.may_be_amount;
    if (column.is_money() && meaning.currency && (column.is_movement() || !header.currency)) {
      header.currency = meaning.currency;
    }
  }
  const bool has_sides =
      header.has(Role::kText) && header.has(Role::kDebit) && header.has(Role::kCredit);
  return has_money && exact >= 2 && (header.has_dates() || has_sides) ? score : 0;
}

class HeaderFinder {
 public:
  explicit HeaderFinder(std::span<const Line> lines) : lines_(lines), cells_(lines.size()) {}

  // The best of the stacks of lines that hold line `anchor` and start no earlier than `earliest`.
  std::optional<Header> around(std::size_t anchor, std::size_t earliest) {
    const auto is_main = [](const Column& cell) {
      const Role role = meaning_of(cell.text).role;
      return role == Role::kDate || role >= Role::kAmount;
    };
    if (lines_[anchor].tokens.size() < 2 || !lines_[anchor].tokens[1].is_text() ||
        std::none_of(cells(anchor).begin(), cells(anchor).end(), is_main)) {
      return std::nullopt;
    }
    std::optional<Header> best;
    int best_score = 0;
    for (std::size_t up = 0; up < kMostHeaderLines && anchor >= earliest + up; ++up) {
      Header stack{.first_line = anchor - up, .end_line = anchor - up};
      while (stack.end_line - stack.first_line < kMostHeaderLines && joins(stack)) {
        stack_under(stack.columns, cells(stack.end_line++));
        if (stack.end_line <= anchor) continue;
        Header header = stack;
        if (const int score = weigh(header); score > best_score) {
          best_score = score;
          best = std::move(header);
        }
      }
    }
    return best;
  }

 private:
  const std::vector<Column>& cells(std::size_t line) {
    if (!cells_[line]) cells_[line] = heading_cells(lines_[line]);
    return *cells_[line];
  }

  // Whether the next line may add to the stack. The title of a section does not.
  bool joins(const Header& stack) {
    const std::size_t next = stack.end_line;
    if (next == lines_.size() || cells(next).empty()) return false;
    const Line& line = lines_[next];
    const bool is_all_text =
        std::all_of(line.tokens.begin(), line.tokens.end(), std::mem_fn(&Token::is_text));
    if (cells(next).size() == 1 && (!is_all_text || is_title(cells(next).front()))) return false;
    if (cells(next).size() < 3 && !is_all_text) return false;
    return next == stack.first_line || is_within(2, lines_[next - 1], line);
  }

  static bool is_title(const Column& cell) {
    const Label label = read_label(cell.text);
    return label.has_any({Sense::kOnlyTitle, Sense::kDaily, Sense::kPending, Sense::kAside}) ||
           (label.has(Sense::kActivity) && label.known_words > 1) ||
           label.direction(false) != Direction::kUnknown;
  }

  std::span<const Line> lines_;
  std::vector<std::optional<std::vector<Column>>> cells_;
};

}  // namespace

bool Header::has(Role role) const {
  return std::any_of(columns.begin(), columns.end(),
                     [&](const Column& column) { return column.role == role; });
}

bool Header::has_movements() const {
  return std::any_of(columns.begin(), columns.end(), std::mem_fn(&Column::is_movement));
}

bool Header::is_past_the_last(const Column& column) const {
  return std::all_of(&column, columns.data() + columns.size(),
                     [](const Column& next) { return next.role == Role::kOther; });
}

const Column* Header::column_of(const Token& token) const {
  constexpr double kReachRight = 70;
  constexpr double kReachLeft = 30;
  const auto nearest =
      std::max_element(columns.begin(), columns.end(), [&](const Column& a, const Column& b) {
        return a.span.overlap(token.span) < b.span.overlap(token.span);
      });
  const double gap = -nearest->span.overlap(token.span);
  if (gap < 0) return &*nearest;
  const bool is_before = token.span.right <= nearest->span.left;
  if (is_before && nearest == columns.begin()) return gap < kReachRight ? &*nearest : nullptr;
  // Values reach to the right of their heading: text starts under it, and amounts are flush right.
  const Column& left = is_before ? *(nearest - 1) : *nearest;
  if (is_before && gap < kReachLeft && token.is_cell()) {
    const bool suits_right = token.amount ? nearest->is_money() : token.date && nearest->is_date();
    if (suits_right && (token.amount ? !left.is_money() : !left.is_date())) return &*nearest;
  }
  const bool is_beside =
      &left == &columns.back() && left.is_money() && (!token.amount || gap > kReachRight);
  return is_beside ? nullptr : &left;
}

std::vector<Header> find_headers(std::span<const Line> lines) {
  std::vector<Header> headers;
  HeaderFinder finder(lines);
  for (std::size_t line = 0, earliest = 0; line < lines.size();
       line = std::max(line + 1, earliest)) {
    std::optional<Header> header = finder.around(line, earliest);
    if (!header) continue;
    settle_roles(*header);
    earliest = header->end_line;
    headers.push_back(*std::move(header));
  }
  return headers;
}

}  // namespace ledgerveil::importers::pdf
