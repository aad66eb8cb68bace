#include "importers/pdf/header.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "importers/pdf/roles.hpp"

namespace ledgerveil::importers::pdf {
namespace {

constexpr std::size_t kMostHeaderLines = 3;
constexpr std::size_t kMostHeaderWords = 40;

// Every page repeats its headings, and every way to stack them asks again.
class Meanings {
 public:
  const Meaning& of(std::string_view text) {
    auto found = known_.find(text);
    if (found == known_.end()) found = known_.emplace(text, meaning_of(text)).first;
    return found->second;
  }

 private:
  std::map<std::string, Meaning, std::less<>> known_;
};

// Narrow columns leave little more than a space between their headings.
void add_cells(std::span<const Word> words, double height, Meanings& meanings,
               std::vector<Column>& cells) {
  const auto text_of = [](std::span<const Word> part) {
    return text_across(part.front().text, part.back().text);
  };
  const bool is_one = words.size() == 1 || meanings.of(text_of(words)).is_exact();
  for (std::size_t cut = is_one ? 0 : words.size() - 1; cut > 0; --cut) {
    const Meaning first = meanings.of(text_of(words.first(cut)));
    if (!first.is_exact()) continue;
    const Meaning rest = meanings.of(text_of(words.subspan(cut)));
    const bool is_wide = words[cut].span.left - words[cut - 1].span.right > 0.38 * height;
    const bool is_date_and_text = first.role == Role::kDate && rest.role == Role::kText;
    if (rest.role == Role::kOther || !(is_wide || is_date_and_text)) continue;
    add_cells(words.first(cut), height, meanings, cells);
    return add_cells(words.subspan(cut), height, meanings, cells);
  }
  cells.push_back({words.front().span.joined(words.back().span), std::string(text_of(words))});
}

// Empty for a line that can be no part of a header.
std::vector<Column> heading_cells(const Line& line, Meanings& meanings) {
  constexpr std::size_t kMostHeadingWords = 8;
  std::vector<Column> cells;
  if (!line.tokens.front().is_text() || line.words.size() > kMostHeaderWords) return cells;
  for (const Token& token : line.tokens) {
    if (!token.is_text() || digit_count(token.text) > 3)
      break;  // What follows stands beside the table, or this is no header.
    const auto starts_token = [&](const Word& word) {
      return word.text.data() == token.text.data();
    };
    const auto first = std::find_if(line.words.begin(), line.words.end(), starts_token);
    auto end = first;
    while (end != line.words.end() && end->text.data() < token.text.data() + token.text.size())
      ++end;
    const std::span<const Word> words(first, end);
    if (words.size() <= kMostHeadingWords) add_cells(words, line.height, meanings, cells);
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

// Gives each column its role, and the header its score: 0 if it is no header.
int weigh(Header& header, Meanings& meanings) {
  int score = 0;
  int exact = 0;
  bool has_money = false;
  for (Column& column : header.columns) {
    const Meaning meaning = meanings.of(column.text);
    column.role = meaning.role;
    column.rank = meaning.rank;
    column.may_be_amount = meaning.may_be_amount;
    score += meaning.sureness + (meaning.role == Role::kOther ? 0 : 2);
    exact += meaning.is_exact() ? 1 : 0;
    has_money |= column.is_money() || column.may_be_amount;
    if (column.is_money() && meaning.currency && (column.is_movement() || !header.currency)) {
      header.currency = meaning.currency;
    }
  }
  const bool has_sides =
      header.has(Role::kText) && header.has(Role::kDebit) && header.has(Role::kCredit);
  return has_money && exact >= 2 && (header.has_dates() || has_sides) ? score : 0;
}

bool are_amounts_flush_left(std::span<const Line> lines) {
  constexpr double kSameEdge = 0.5;
  int lead = 0;
  for (std::size_t at = 1; at < lines.size(); ++at) {
    const Token& above = lines[at - 1].tokens.back();
    const Token& below = lines[at].tokens.back();
    if (!above.is_money() || !below.is_money() || !lines[at].tokens.front().date) continue;
    lead += std::abs(above.span.left - below.span.left) < kSameEdge ? 1 : 0;
    lead -= std::abs(above.span.right - below.span.right) < kSameEdge ? 1 : 0;
  }
  return lead > 0;
}

class HeaderFinder {
 public:
  explicit HeaderFinder(std::span<const Line> lines) : lines_(lines), cells_(lines.size()) {}

  // The best of the stacks of lines that hold line `anchor` and start no earlier than `earliest`.
  std::optional<Header> around(std::size_t anchor, std::size_t earliest) {
    const auto is_main = [&](const Column& cell) {
      const Role role = meanings_.of(cell.text).role;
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
        if (const int score = weigh(header, meanings_); score > best_score) {
          best_score = score;
          best = std::move(header);
        }
      }
    }
    return best;
  }

 private:
  const std::vector<Column>& cells(std::size_t line) {
    if (!cells_[line]) cells_[line] = heading_cells(lines_[line], meanings_);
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
  Meanings meanings_;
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
  if (is_before && token.amount && token.is_cell() && nearest->is_money() && are_amounts_flush_left)
    return &*nearest;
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
  const bool is_flush_left = are_amounts_flush_left(lines);
  for (std::size_t line = 0, earliest = 0; line < lines.size();
       line = std::max(line + 1, earliest)) {
    std::optional<Header> header = finder.around(line, earliest);
    if (!header) continue;
    settle_roles(*header);
    header->are_amounts_flush_left = is_flush_left;
    earliest = header->end_line;
    headers.push_back(*std::move(header));
  }
  return headers;
}

}  // namespace ledgerveil::importers::pdf
