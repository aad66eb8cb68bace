#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "importers/notation/names.hpp"
#include "importers/pdf/calendar.hpp"
#include "importers/pdf/figures.hpp"

namespace ledgerveil::importers::pdf {
namespace {

using ClueKind = DateClue::Kind;

bool labels_a_date(const Label& label) {
  using enum Sense;
  return label.has_any({kStatementDate, kOtherDate, kFrom, kTo, kPeriod, kDue}) ||
         kind_of(label) != FigureKind::kNone;
}

bool links_dates(std::string_view text) {
  const Label label = read_label(text);
  return has_letters(text) ? label.has(Sense::kTo) && label.is_whole() : digit_count(text) == 0;
}

// The start of the range that ends at `tokens[at]`: "1 March to", or only "1 -".
std::optional<Day> range_start(std::span<const Token> tokens, std::size_t at) {
  if (at == 0 || !tokens[at - 1].is_text()) return std::nullopt;
  const std::string_view link = tokens[at - 1].text;
  if (at > 1 && tokens[at - 2].date && links_dates(link)) return tokens[at - 2].date;
  const std::vector<std::string_view> words = text::split(link, ' ');
  const std::string& last = tokens[at].date->text;
  if (words.size() < 2 || !links_dates(words.back()) || !has_letters(last) ||
      !text::is_digit(last.front())) {
    return std::nullopt;
  }
  Day first{fmt::format("{} {}", words[words.size() - 2], last.substr(last.find(' ') + 1))};
  return scan_date(first.text) ? std::optional(first) : std::nullopt;
}

std::optional<ClueKind> kind_of_date(const Label& label) {
  using enum Sense;
  const FigureKind figure = kind_of(label);
  if (label.has(kOtherDate)) return std::nullopt;
  if (label.has(kDue)) return ClueKind::kOtherDay;
  if (figure == FigureKind::kOpening || (label.has(kFrom) && label.is_whole())) {
    return ClueKind::kFirstDay;
  }
  const bool is_last = label.has(kStatementDate) || figure == FigureKind::kClosing ||
                       (label.has_any({kTo, kPeriod}) && label.is_whole());
  return is_last ? ClueKind::kLastDay : ClueKind::kOtherDay;
}

// "March 2026", "Nr. 3/2026", or a year alone in its cell.
void add_months(const Line& line, std::size_t number, std::vector<DateClue>& clues) {
  constexpr std::size_t kMostTitleWords = 8;
  for (const Token& token : line.tokens) {
    if (token.is_taken || token.date || digit_count(token.text) < 4) continue;
    const std::vector<std::string> words = text::folded_words(token.text);
    for (std::size_t at = 0; at < words.size() && words.size() <= kMostTitleWords; ++at) {
      if (words[at].size() != 4 || !words[at].starts_with("20") || digit_count(words[at]) < 4)
        continue;
      const std::size_t back = at > 1 && words[at - 1] == "DE" ? 2 : 1;
      const std::optional<int> month = at > 0 ? month_named(words[at - back]) : std::nullopt;
      if (month || words.size() == 1 || read_label(token.text).has(Sense::kStatement)) {
        clues.push_back({month ? ClueKind::kMonth : ClueKind::kYear,
                         number,
                         {fmt::format("{}-{:02}-01", words[at], month.value_or(1))}});
      }
    }
  }
}

}  // namespace

std::vector<DateClue> find_date_clues(std::span<const Line> lines) {
  std::vector<DateClue> clues;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::vector<Token>& tokens = lines[line].tokens;
    add_months(lines[line], line, clues);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (tokens[at].is_taken || !tokens[at].date || !tokens[at].date->has_year) continue;
      if (std::optional<Day> first = range_start(tokens, at)) {
        clues.push_back({ClueKind::kPeriod, line, *tokens[at].date, std::move(first)});
        continue;
      }
      // In a table the label follows the date: "1 March 2026  Opening balance".
      Label label = caption_of(lines, line, at, labels_a_date).value_or(Caption()).label;
      if (label.senses == 0 && at == 0 && tokens.size() > 1)
        label = read_label(tokens[at + 1].text);
      if (const auto kind = kind_of_date(label)) clues.push_back({*kind, line, *tokens[at].date});
    }
  }
  // "From" and "To", each with a label of its own.
  const auto first = std::ranges::find(clues, ClueKind::kFirstDay, &DateClue::kind);
  const auto last = std::find_if(
      first, clues.end(), [](const DateClue& clue) { return clue.kind == ClueKind::kLastDay; });
  if (last != clues.end())
    clues.insert(first, DateClue{ClueKind::kPeriod, first->line, last->day, first->day});
  return clues;
}

}  // namespace ledgerveil::importers::pdf
