#include "importers/pdf/tokens.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "importers/notation/dates.hpp"
#include "importers/notation/names.hpp"

namespace ledgerveil::importers::pdf {
namespace {

using Words = std::span<const Word>;

constexpr std::size_t kMostDateWords = 5;    // 3 de marzo de 2026
constexpr std::size_t kMostAmountWords = 5;  // - 1 234 567,00 €

std::string_view text_of(Words words) { return text_across(words.front().text, words.back().text); }

std::string_view without(std::string_view before, std::string_view text, std::string_view after) {
  text.remove_prefix(std::min(text.find_first_not_of(before), text.size()));
  return text.substr(0, text.find_last_not_of(after) + 1);
}

std::string_view bare_date(std::string_view text) { return without("(", text, "*,:)"); }

// How many of `words`, up to `most`, lie in the cell of the first.
std::size_t words_in_cell(Words words, std::size_t most) {
  std::size_t count = 1;
  while (count < std::min(words.size(), most) && !words[count].starts_cell) ++count;
  return count;
}

// `scan_date` passes over a time, which an amount or a second date can look like.
bool ends_as_a_date(Words date, Words rest) {
  if (date.size() == 1) return true;
  const bool is_month_first = digit_count(date.front().text) == 0;
  const std::string_view last = without("'’", bare_date(date.back().text), ".");
  const std::string_view year = last.substr(last.find_last_of(is_month_first ? ",/" : ",") + 1);
  if (digit_count(year) != year.size()) return false;
  if (year.size() == 4 || year != last || digit_count(date.front().text) == 4) return true;
  // Mar 10 11 Main Street has no year, nor has 10 Mar 11 Mar, nor 10 Mar, a gap and 24 Hour Gym.
  if (is_month_first) return text_of(date).find_first_of(",'") != std::string_view::npos;
  if (rest.empty() || rest.front().starts_cell) return true;
  const double gap_before = date.back().span.left - date[date.size() - 2].span.right;
  return !month_named(rest[0].text) &&
         gap_before < 1.3 * (rest[0].span.left - date.back().span.right);
}

// Numbers with nothing or only spaces between them are more often something else.
bool is_a_date(std::string_view text) {
  const std::optional<WrittenDate> written = scan_date(text);
  return written && written->separator != 0 &&
         (written->separator != ' ' || written->form == WrittenDate::Form::kPlain);
}

std::optional<Day> full_date(Words date, Words rest) {
  const std::string_view text = bare_date(text_of(date));
  if (!is_a_date(text) || !ends_as_a_date(date, rest)) return std::nullopt;
  return Day{std::string(text)};
}

std::optional<Day> yearless_date(Words date) {
  const std::string_view whole = bare_date(text_of(date));
  const std::string_view text = without("", whole, "./-");
  std::string filled(text);
  if (has_letters(text)) {
    filled += " 2000";
  } else {
    const std::size_t split = text.find_first_of("./-");
    if (date.size() > 1 || split > 2 || digit_count(text) + 1 != text.size()) return std::nullopt;
    if (text[split] == '.' && text.size() < 5 && whole == text) return std::nullopt;
    filled.append(1, text[split]).append("2000");
  }
  if (digit_count(text) > 4 || text::contains(text, ":") || !is_a_date(filled)) return std::nullopt;
  return Day{std::move(filled), false};
}

// The words of a time of day: "08:21:07", "6:38 AM".
std::size_t time_words(Words words) {
  if (words.empty() || words[0].text.size() < 4 || !text::is_digit(words[0].text.front()) ||
      words[0].text.find(':') > 2) {
    return 0;
  }
  return words.size() > 1 && text::is_one_of(text::upper_ascii(words[1].text), {"AM", "PM"}) ? 2
                                                                                             : 1;
}

bool names_a_weekday(const Word& word) {
  return word.starts_cell && text::is_letter(word.text.front()) && digit_count(word.text) == 0 &&
         scan_date(std::string(word.text) + " 2000-01-01");
}

// Gives the number of words that the date takes, or 0.
std::size_t take_date(Words words, double height, Token& token) {
  if (words.size() > 1 && !words[1].starts_cell && names_a_weekday(words[0])) {
    const std::size_t count = take_date(words.subspan(1), height, token);
    return count == 0 ? 0 : count + 1;
  }
  if (digit_count(text_of(words.first(std::min<std::size_t>(words.size(), 2)))) == 0) return 0;
  std::size_t most = words_in_cell(words, kMostDateWords);
  // A day may be set flush right after its month.
  if (most == 1 && words.size() > 1 && words[1].text.size() == 1 &&
      words[1].span.left - words[0].span.right < 1.6 * height) {
    most = 2;
  }
  const bool starts_a_date =
      digit_count(words[0].text) > 0 || month_named(without("(", words[0].text, ".,")).has_value();
  if (!starts_a_date || time_words(words) > 0) return 0;
  for (std::size_t count = 1; count <= most; ++count) {
    token.date = full_date(words.first(count), words.subspan(count));
    if (token.date) return count + time_words(words.subspan(count));
  }
  for (std::size_t count = 1; count <= std::min<std::size_t>(most, 3); ++count) {
    token.date = yearless_date(words.first(count));
    if (token.date) return count + time_words(words.subspan(count));
  }
  return 0;
}

Direction direction_of_mark(std::string_view word) {
  constexpr std::size_t kLongestMarkBytes = 10;
  const Label label = word.size() <= kLongestMarkBytes ? read_label(word) : Label();
  if (!label.is_whole() || digit_count(word) > 0) return Direction::kUnknown;
  if (label.has(Sense::kDebitMark)) return Direction::kOut;
  return label.has(Sense::kCreditMark) ? Direction::kIn : Direction::kUnknown;
}

std::optional<Amount> amount_in(std::string_view text, DecimalMark mark);

// With a mark that only the word lists know: 12.00OD.
std::optional<Amount> marked_amount_in(std::string_view text, DecimalMark mark) {
  const std::size_t end = text.find_last_of("0123456789") + 1;
  if (end < 4 || end == text.size() || !text::is_upper(text[end])) return std::nullopt;
  const Direction way = direction_of_mark(text.substr(end));
  std::optional<Amount> amount =
      way == Direction::kUnknown ? std::nullopt : amount_in(text.substr(0, end), mark);
  if (amount) amount->mark = way;
  return amount;
}

std::optional<Amount> amount_in(std::string_view text, DecimalMark mark) {
  using Sign = WrittenAmount::Sign;
  text = without("=*", text, "*");
  const std::optional<WrittenAmount> written = scan_amount(text);
  if (!written) return marked_amount_in(text, mark);
  if (has_letters(written->digits)) return std::nullopt;
  const std::optional<Decimal> value = written->with(mark);
  if (!value) return std::nullopt;
  const std::string_view digits = written->digits;
  const std::size_t split = digits.find(mark == DecimalMark::kPoint ? '.' : ',');
  const bool is_reference =
      split == std::string_view::npos && digits.size() > 1 && digits[0] == '0';
  if (is_reference) return std::nullopt;
  return Amount{.size = value->abs(),
                .has_minus = written->sign == Sign::kMinus,
                .has_plus = written->sign == Sign::kPlus,
                .mark = written->sign == Sign::kDebit    ? Direction::kOut
                        : written->sign == Sign::kCredit ? Direction::kIn
                                                         : Direction::kUnknown,
                .has_cents = split != std::string_view::npos && digits.size() - split <= 4,
                .unit = written->unit};
}

// Within a sentence, only cents or a currency make a number an amount.
std::size_t take_amount(Words words, bool follows_colon, DecimalMark mark, Token& token) {
  const std::size_t most = words_in_cell(words, kMostAmountWords);
  const bool starts_cell = words[0].starts_cell || follows_colon;
  if (digit_count(text_of(words.first(most))) == 0) {
    const bool is_nil = most == 1 && starts_cell && words[0].text.size() == 3 &&
                        read_label(words[0].text).has(Sense::kNil);
    if (is_nil) token.amount = Amount{.has_cents = true};
    return is_nil ? 1 : 0;
  }
  // Only a sign or a unit, which is short, may stand before the digits.
  constexpr std::size_t kLongestUnitBytes = 8;
  if (digit_count(words[0].text) == 0 && words[0].text.size() > kLongestUnitBytes) return 0;
  for (std::size_t count = most; count > 0; --count) {
    const std::optional<Amount> amount = amount_in(text_of(words.first(count)), mark);
    if (!amount) continue;
    const auto has_digits = [](const Word& word) { return digit_count(word.text) > 0; };
    const bool is_spaced = std::ranges::count_if(words.first(count), has_digits) > 1;
    const bool is_cell = starts_cell && (count == words.size() || words[count].starts_cell);
    const bool has_symbol = !amount->unit.empty() && !has_letters(amount->unit);
    if (!is_cell && !(amount->has_cents || has_symbol)) continue;
    if (is_spaced && !starts_cell && mark == DecimalMark::kPoint) continue;
    token.amount = amount;
    return count;
  }
  return 0;
}

// A sign that is set apart from its amount: "12.00   CR". A dash further off fills an empty column.
bool absorb_mark(Token& amount, const Token& next, double height) {
  if (!amount.amount || !next.is_text()) return false;
  const double gap = next.span.left - amount.span.right;
  if (amount.amount->mark != Direction::kUnknown || gap > 4 * height) return false;
  if (const Direction way = direction_of_mark(next.text); way != Direction::kUnknown) {
    amount.amount->mark = way;
    amount.amount->has_minus = false;
  } else if (gap < 1.2 * height && (next.text == "-" || next.text == "+")) {
    (next.text == "-" ? amount.amount->has_minus : amount.amount->has_plus) = true;
  } else {
    return false;
  }
  amount.text = text_across(amount.text, next.text);
  amount.ends_cell = next.ends_cell;
  return true;
}

std::vector<Token> tokens_of(const WordLine& line, DecimalMark mark) {
  std::vector<Token> tokens;
  for (Words words = line.words; !words.empty();) {
    Token token{.starts_cell = words[0].starts_cell};
    const bool follows_colon = !tokens.empty() && tokens.back().text.ends_with(':');
    const std::size_t as_date = take_date(words, line.height, token);
    const std::size_t as_amount = take_amount(words, follows_colon, mark, token);
    if (as_date < as_amount) token.date.reset();
    if (as_amount < as_date) token.amount.reset();
    const Words taken = words.first(std::max<std::size_t>({as_date, as_amount, 1}));
    words = words.subspan(taken.size());
    token.span = taken.front().span.joined(taken.back().span);
    token.text = text_of(taken);
    token.ends_cell = words.empty() || words[0].starts_cell;
    if (token.is_text() && !token.starts_cell && tokens.back().is_text()) {
      token.span = token.span.joined(tokens.back().span);
      token.text = text_across(tokens.back().text, token.text);
      token.starts_cell = tokens.back().starts_cell;
      tokens.pop_back();
    }
    const bool is_mark =
        token.ends_cell && !tokens.empty() && absorb_mark(tokens.back(), token, line.height);
    if (!is_mark) tokens.push_back(std::move(token));
  }
  return tokens;
}

}  // namespace

std::vector<std::string_view> marked_numbers_in(const Pages& pages) {
  std::vector<std::string_view> amounts;
  for (const WordLine& line : pages.lines) {
    for (const Word& word : line.words) {
      if (digit_count(word.text) == 0) continue;
      if (word.text.find_first_of(".,") >= word.text.size() - 1) continue;
      if (!yearless_date({&word, 1})) amounts.push_back(word.text);
    }
  }
  return amounts;
}

std::vector<Line> tokenise(const Pages& pages, DecimalMark mark) {
  std::vector<Line> lines;
  lines.reserve(pages.lines.size());
  for (const WordLine& line : pages.lines) lines.push_back({line, tokens_of(line, mark)});
  return lines;
}

}  // namespace ledgerveil::importers::pdf
