#include "importers/pdf/figures.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

namespace ledgerveil::importers::pdf {
namespace {

constexpr int kMostUnknownLabelWords = 3;

bool is_figure_label(const Label& label) {
  return kind_of(label) != FigureKind::kNone && label.unknown_words <= kMostUnknownLabelWords;
}

// Back to the start of the nearest cell that has words, passing over other columns' numbers.
// "Previous balance | 1 March | 12.00" and "1 March | Previous balance | 12.00" both have a date.
std::optional<Caption> caption_before(const Line& line, std::size_t token) {
  Caption caption;
  std::size_t first = token;
  std::size_t last = token;
  while (first > 0 && !line.tokens[first - 1].is_taken) {
    const Token& before = line.tokens[--first];
    if (before.date && !before.is_money()) caption.date = before.date;
    // "Total | EUR | 12.00" has its label further on.
    const bool is_currency = before.text.size() == 3 && Currency::parse(before.text);
    const bool is_label = before.is_text() && has_letters(before.text) && !is_currency;
    if (is_label && last == token) last = first;
    const bool follows_money = first > 0 && line.tokens[first - 1].is_money();
    const bool follows_date =
        first > 0 && line.tokens[first - 1].date && before.text.ends_with(':') && is_label;
    if (last != token && (before.starts_cell || follows_money || follows_date)) break;
  }
  if (last == token) return std::nullopt;
  if (!caption.date && first > 0) caption.date = line.tokens[first - 1].date;
  caption.label = read_label(text_across(line.tokens[first].text, line.tokens[last].text));
  return caption;
}

// The cell over `span` in the nearest line that has one, unless it is a number.
std::optional<std::pair<std::size_t, std::span<const Token>>> cell_above(
    std::span<const Line> lines, std::size_t line, Span span, double reach) {
  for (std::size_t above = line; above > 0 && is_within(reach, lines[above - 1], lines[line]);) {
    const std::vector<Token>& tokens = lines[--above].tokens;
    auto first =
        std::max_element(tokens.begin(), tokens.end(), [&](const Token& a, const Token& b) {
          return a.span.overlap(span) < b.span.overlap(span);
        });
    if (first->span.overlap(span) < -2 * lines[line].height) continue;
    auto last = first;
    while (!first->starts_cell) --first;
    while (!last->ends_cell) ++last;
    if (first->is_taken || std::any_of(first, last + 1, std::mem_fn(&Token::is_money))) break;
    return std::pair(above, std::span(first, last + 1));
  }
  return std::nullopt;
}

// A narrow box wraps its label, so the line over that one may belong to it.
std::optional<Caption> caption_above(std::span<const Line> lines, std::size_t line, Span span,
                                     bool (*is_wanted)(const Label&)) {
  std::optional<Caption> found;
  Caption caption{.is_apart = true};
  std::string text;
  for (const double reach : {3.6, 2.0}) {
    const auto cell = cell_above(lines, line, span, reach);
    if (!cell) break;
    const std::span<const Token> tokens = cell->second;
    for (const Token& token : tokens) caption.date = token.date ? token.date : caption.date;
    text.insert(0, std::string(text_across(tokens.front().text, tokens.back().text)) + ' ');
    caption.label = read_label(text);
    if (found && !caption.label.is_whole()) break;
    found = is_wanted(caption.label) ? std::optional(caption) : std::nullopt;
    line = cell->first;
    span = tokens.front().span.joined(tokens.back().span);
  }
  return found;
}

// Apps set a large figure over its label, which is then nearer than any other.
std::optional<Caption> caption_below(std::span<const Line> lines, std::size_t line, Span span) {
  if (line == 0 || line + 1 == lines.size() || !is_within(2, lines[line], lines[line + 1]))
    return std::nullopt;
  const double gap = lines[line + 1].middle - lines[line].middle;
  if (lines[line - 1].page == lines[line].page &&
      lines[line].middle - lines[line - 1].middle < 1.25 * gap)
    return std::nullopt;
  const Token& last = lines[line + 1].tokens.back();
  if (!last.is_text() || !last.is_cell() || last.is_taken || last.span.overlap(span) <= 0)
    return std::nullopt;
  const Caption caption{.label = read_label(last.text), .is_apart = true};
  return caption.label.is_whole() && is_figure_label(caption.label) ? std::optional(caption)
                                                                    : std::nullopt;
}

// A debit and a credit with no word beside them.
bool is_in_bare_totals(std::span<const Token> tokens, std::size_t at) {
  const auto is_opposite = [&](const Token& other) {
    return other.column == opposite(tokens[at].column);
  };
  return tokens[at].column != Direction::kUnknown && std::ranges::any_of(tokens, is_opposite) &&
         std::ranges::all_of(tokens, &Token::is_money);
}

}  // namespace

FigureKind kind_of(const Label& label) {
  using enum Sense;
  if (label.has(kNotBalance)) return FigureKind::kNone;
  if (label.has(kCarried)) return FigureKind::kCarried;
  const bool is_balance = label.has_any({kBalance, kClosing});
  if (label.has(kOpening) || (is_balance && label.has(kEarlier))) return FigureKind::kOpening;
  if (label.has(kClosing) || (is_balance && label.has(kLater))) return FigureKind::kClosing;
  if (is_balance) return FigureKind::kBalance;
  const bool has_direction = label.direction(false) != Direction::kUnknown;
  return label.has_any({kTotal, kDue}) || has_direction ? FigureKind::kTotal : FigureKind::kNone;
}

std::optional<Caption> caption_of(std::span<const Line> lines, std::size_t line, std::size_t token,
                                  bool (*is_wanted)(const Label&)) {
  std::optional<Caption> before = caption_before(lines[line], token);
  const std::vector<Token>& tokens = lines[line].tokens;
  if (before && is_wanted(before->label)) return before;
  if (!tokens[token].starts_cell && tokens[token - 1].is_text() && before) return std::nullopt;
  // Where descriptions follow the amounts, so do labels.
  if (!before && token + 2 == tokens.size() && tokens.back().is_text() && !tokens.back().is_taken) {
    const Caption after{read_label(tokens.back().text), tokens.front().date};
    if (after.label.is_whole() && is_wanted(after.label)) return after;
  }
  return caption_above(lines, line, tokens[token].span, is_wanted);
}

std::vector<Figure> find_figures(std::span<const Line> lines, bool has_cents) {
  std::vector<Figure> figures;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::vector<Token>& tokens = lines[line].tokens;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Token& token = tokens[at];
      if (!token.amount || token.is_taken) continue;
      const bool is_count = has_cents && !token.is_money() && !token.amount->size.is_zero();
      if (is_count) continue;
      std::optional<Caption> caption = caption_of(lines, line, at, is_figure_label);
      if (!caption || caption->is_apart) {
        if (const auto below = caption_below(lines, line, token.span)) caption = below;
      }
      if (!caption && is_in_bare_totals(tokens, at)) caption = {Label::of(Sense::kTotal)};
      if (!caption) continue;
      const bool is_alone = (at == 0 || !tokens[at - 1].is_money()) &&
                            (at + 1 == tokens.size() || !tokens[at + 1].is_money());
      Figure figure{kind_of(caption->label),
                    *token.amount,
                    caption->label,
                    caption->date,
                    token.column,
                    line,
                    lines[line].page,
                    is_alone && caption->label.is_whole() && !caption->is_apart};
      if (figure.amount.mark == Direction::kUnknown && figure.label.has(Sense::kDebitMark) &&
          figure.kind != FigureKind::kTotal) {
        figure.amount.mark = Direction::kOut;  // "Solde débiteur"
      }
      const bool is_beside_balance = token.column != Direction::kUnknown &&
                                     figure.kind != FigureKind::kTotal && at + 1 < tokens.size() &&
                                     tokens[at + 1].is_money();
      if (!is_beside_balance) figures.push_back(std::move(figure));
    }
  }
  return figures;
}

}  // namespace ledgerveil::importers::pdf
