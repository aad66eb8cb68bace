#include "importers/pdf/document.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "importers/pdf/header.hpp"
#include "importers/pdf/tables.hpp"

namespace ledgerveil::importers::pdf {
namespace {

// Yen have none, and some programs leave out cents that are zero.
bool amounts_have_cents(std::span<const Line> lines) {
  int lead = 0;
  for (const Line& line : lines) {
    const auto is_dated = [](const Token& token) { return token.date && !token.amount; };
    const auto has_cents = [](const Token& token) {
      return token.amount && token.amount->has_cents;
    };
    if (!line.tokens.back().amount || std::ranges::none_of(line.tokens, is_dated)) continue;
    lead += std::ranges::any_of(line.tokens, has_cents) ? 1 : -1;
  }
  return lead >= 0;
}

bool is_a_row(const Entry& entry) { return entry.amount && entry.doubt == Doubt::kNone; }

bool opens(const Figure& figure) {
  const bool is_either = figure.kind == FigureKind::kCarried || figure.kind == FigureKind::kBalance;
  return figure.kind == FigureKind::kOpening || (is_either && !figure.label.has(Sense::kLater));
}

class Parting {
 public:
  explicit Parting(const Document& document)
      : figures_(document.figures), mentions_(document.mentions), clues_(document.date_clues) {}

  // The line in which a statement starts between the last row and `row`, if one does.
  std::optional<std::size_t> start_before(const Entry& row) {
    std::optional<std::size_t> start;
    for (; !figures_.empty() && figures_.front().line < row.line; figures_ = figures_.subspan(1)) {
      const Figure& figure = figures_.front();
      read_mentions_to(figure.line);
      if (figure.kind == FigureKind::kCarried && !opens(figure))
        carried_.insert(figure.amount.size);
      if (!opens(figure)) continue;
      std::set<Decimal>& seen = figure.kind == FigureKind::kOpening ? openings_ : carried_;
      const bool is_new = seen.insert(figure.amount.size).second;
      // A balance that is only carried on to the next page has been seen, and has no new title.
      const bool starts = figure.kind == FigureKind::kOpening
                              ? is_new || has_new_name_
                              : has_new_name_ || (is_new && has_other_title_ &&
                                                  figure.amount.size != last_balance_);
      if (starts && has_rows_ && !start) start = figure.line;
    }
    read_mentions_to(row.line);
    has_rows_ |= row.doubt == Doubt::kNone;
    has_new_name_ = has_other_title_ = false;
    if (row.balance) last_balance_ = row.balance->size;
    return start;
  }

 private:
  void read_mentions_to(std::size_t line) {
    for (; !clues_.empty() && clues_.front().line <= line; clues_ = clues_.subspan(1)) {
      const DateClue& clue = clues_.front();
      has_new_name_ |= clue.kind <= DateClue::Kind::kLastDay && names_.insert(clue.day.text).second;
    }
    for (; !mentions_.empty() && mentions_.front().line <= line; mentions_ = mentions_.subspan(1)) {
      has_other_title_ = true;
      has_new_name_ |=
          !mentions_.front().number.empty() && names_.insert(mentions_.front().number).second;
    }
  }

  std::span<const Figure> figures_;
  std::span<const Mention> mentions_;
  std::span<const DateClue> clues_;
  std::set<Decimal> openings_;
  std::set<Decimal> carried_;
  std::set<std::string> names_;  // Account numbers, and the last days of periods.
  std::optional<Decimal> last_balance_;
  bool has_rows_ = false;
  bool has_new_name_ = false;
  bool has_other_title_ = false;
};

void find_rows(const Document& document, Stretch& stretch) {
  const std::span<const Entry> all = document.tables.entries;
  stretch.entries = {std::ranges::lower_bound(all, stretch.own.first, {}, &Entry::line),
                     std::ranges::lower_bound(all, stretch.own.end, {}, &Entry::line)};
  stretch.rows = {stretch.own.end, stretch.own.end};
  for (const Entry& entry : stretch.entries) {
    if (is_a_row(entry)) stretch.rows = {std::min(stretch.rows.first, entry.line), entry.line + 1};
  }
}

}  // namespace

Document read_document(const Pages& pages, DecimalMark mark) {
  const std::vector<Line> lines = tokenise(pages, mark);
  const std::vector<Header> headers = find_headers(lines);
  const bool has_cents = amounts_have_cents(lines);
  Document document{.kind = kind_of_document(lines)};
  // "Credit card payment" under a row says nothing of the document, which shows once rows are
  // known.
  for (int round = 0; round < 2; ++round) {
    const bool is_card = document.kind == DocumentKind::kCard;
    document.lines = lines;
    document.tables = read_tables(document.lines, headers, {is_card, has_cents});
    document.kind = kind_of_document(document.lines);
    if (is_card == (document.kind == DocumentKind::kCard)) break;
  }
  // A heading such as "Closing balance" labels a column, and not the first amount under it.
  for (const Header& header : headers) {
    for (std::size_t line = header.first_line; line < header.end_line; ++line) {
      for (Token& token : document.lines[line].tokens) {
        token.is_taken |= token.is_text() && header.column_of(token) != nullptr &&
                          header.column_of(token)->role != Role::kOther;
      }
    }
  }
  document.layout = "PDF";
  for (const Column& column : headers.empty() ? std::vector<Column>() : headers.front().columns) {
    if (column.role != Role::kOther) document.layout += '|' + text::fold(column.text);
  }
  document.figures = find_figures(document.lines, has_cents);
  document.date_clues = find_date_clues(document.lines);
  document.mentions = find_mentions(document.lines, document.kind);
  return document;
}

Stretch whole_of(const Document& document) {
  Stretch whole{.own = {0, document.lines.size()}, .around = {0, document.lines.size()}};
  find_rows(document, whole);
  return whole;
}

std::vector<Stretch> stretches_of(const Document& document) {
  std::vector<Stretch> stretches = {whole_of(document)};
  Parting parting(document);
  std::size_t after_rows = 0;
  for (const Entry& entry : document.tables.entries) {
    if (!entry.amount || (entry.doubt != Doubt::kNone && entry.doubt != Doubt::kStray)) continue;
    if (const std::optional<std::size_t> start = parting.start_before(entry)) {
      stretches.back().own.end = *start;
      stretches.back().around.end = entry.line;
      stretches.push_back({{*start, document.lines.size()}, {after_rows, document.lines.size()}});
    }
    after_rows = entry.line + 1;
  }
  for (Stretch& stretch : stretches) find_rows(document, stretch);
  return stretches;
}

Mention account_of(const Document& document, const Stretch& stretch, std::size_t anchor) {
  // The last before its opening balance, else before its rows, else the first anywhere.
  const auto nearest = [&](auto says) {
    for (const LineRange range : {LineRange{stretch.around.first, anchor + 1},
                                  LineRange{stretch.around.first, stretch.rows.first}}) {
      const auto last = std::find_if(
          document.mentions.rbegin(), document.mentions.rend(),
          [&](const Mention& mention) { return range.contains(mention.line) && says(mention); });
      if (last != document.mentions.rend()) return *last;
    }
    const auto first = std::ranges::find_if(document.mentions, says);
    return first == document.mentions.end() ? Mention() : *first;
  };
  const Mention numbered = nearest([](const Mention& one) { return !one.number.empty(); });
  const auto is_typed = [&](const Mention& one) {
    return one.type != AccountType::kUnknown &&
           LineRange{stretch.around.first, stretch.rows.first}.contains(one.line);
  };
  AccountType type = is_typed(numbered) ? numbered.type : nearest(is_typed).type;
  // On the statement of one account, another type is an offer or a link, and either may come first.
  const bool is_alone = stretch.own.first == 0 && stretch.own.end == document.lines.size();
  if (is_alone && !is_typed(numbered) &&
      std::ranges::any_of(document.mentions,
                          [&](const Mention& one) { return is_typed(one) && one.type != type; })) {
    type = AccountType::kUnknown;
  }
  return {numbered.line, numbered.number, type,
          nearest([](const Mention& one) { return one.currency.has_value(); }).currency};
}

}  // namespace ledgerveil::importers::pdf
