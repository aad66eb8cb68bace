#include "importers/ofx/values.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/text.hpp"
#include "importers/markup/tokens.hpp"
#include "importers/ofx/elements.hpp"
#include "importers/text/digits.hpp"

namespace ledgerveil::importers::ofx {
namespace {

bool is_date_separator(char c) { return c == '-' || c == '/' || c == '.'; }

// 31/12/2026 or 12/31/2026.
bool is_year_last(std::string_view date) {
  return date.size() >= 10 && is_date_separator(date[2]) && date[5] == date[2];
}

// An amount without its sign, symbol and spaces.
struct Figure {
  bool negative = false;
  std::string digits;  // With its points and commas, and an apostrophe for other grouping.
};

std::optional<Figure> figure_of(std::string_view written) {
  // clang-format off
  constexpr std::array<std::string_view, 9> kIgnored =
      {" ", "'", "R$", "$", "€", "£", "¥", "\u00A0", "\u202F"};
  // clang-format on
  constexpr std::string_view kMinusSign = "\u2212";
  Figure figure;
  int signs = 0;
  bool ended = false;  // A sign has followed the digits.
  if (written.starts_with('(') && written.ends_with(')')) {
    written = written.substr(1, written.size() - 2);
    figure.negative = true;
    ++signs;
  }
  while (!written.empty()) {
    const char c = written.front();
    std::size_t length = 1;
    if (text::is_digit(c) || c == '.' || c == ',') {
      if (ended) return std::nullopt;
      figure.digits += c;
    } else if (c == '+' || c == '-' || written.starts_with(kMinusSign)) {
      // "+-5.00" comes from programs that put a plus before every amount.
      if (c != '+' && ++signs > 1) return std::nullopt;
      figure.negative = figure.negative || c != '+';
      ended = !figure.digits.empty();
      if (!text::is_ascii(c)) length = kMinusSign.size();
    } else {
      const auto* ignored = std::find_if(kIgnored.begin(), kIgnored.end(),
                                         [&](auto symbol) { return written.starts_with(symbol); });
      if (ignored == kIgnored.end()) return std::nullopt;
      length = ignored->size();
      const bool groups = !figure.digits.empty() && digits_at(written, length, 1) >= 0;
      if (groups) figure.digits += '\'';
    }
    written.remove_prefix(length);
  }
  return figure;
}

// 1,234 and 1.234: a thousand and more, or one and a bit.
bool reads_two_ways(std::string_view digits) {
  const std::size_t mark = digits.find_first_of(".,");
  return mark >= 1 && mark <= 3 && digits.size() == mark + 4 && digits.front() != '0' &&
         mark == digits.find_last_of(".,");
}

// The last mark is the decimal one, unless it stands twice. npos if there is none.
std::size_t find_decimal_mark(std::string_view digits) {
  const std::size_t last = digits.find_last_of(".,");
  return last != kNowhere && digits.find(digits[last]) == last ? last : kNowhere;
}

// Every other mark must stand before a group of three digits, or of two as in 1,23,456.
std::optional<Decimal> decimal_of(std::string digits, std::size_t decimal_mark) {
  const std::size_t whole = std::min(decimal_mark, digits.size());
  if (whole < digits.size()) digits[whole] = '.';
  std::size_t kept = 0;
  for (std::size_t at = 0; at < digits.size(); ++at) {
    if (at >= whole || text::is_digit(digits[at])) {
      digits[kept++] = digits[at];
      continue;
    }
    const std::size_t end = std::min(digits.find(digits[at], at + 1), whole);
    const std::size_t group = end - at - 1;
    if (at == 0 || (group != 3 && (group != 2 || end == whole))) return std::nullopt;
  }
  digits.resize(kept);
  return Decimal::parse(digits);
}

}  // namespace

std::optional<Date> year_first_date(std::string_view written) {
  const std::size_t gap = written.size() >= 10 && is_date_separator(written[4]) ? 1 : 0;
  return Date::from_civil(digits_at(written, 0, 4), digits_at(written, 4 + gap, 2),
                          digits_at(written, 6 + 2 * gap, 2));
}

std::optional<Date> ValueReader::date(std::string_view written, std::size_t offset) {
  if (!is_year_last(written)) return year_first_date(written);
  const int first = digits_at(written, 0, 2);
  const int second = digits_at(written, 3, 2);
  const int year = digits_at(written, 6, 4);
  return first == second || is_day_first(offset) ? Date::from_civil(year, second, first)
                                                 : Date::from_civil(year, first, second);
}

std::optional<Decimal> ValueReader::amount(std::string_view written,
                                           std::optional<Currency> currency, std::size_t offset) {
  std::optional<Figure> figure = figure_of(written);
  if (!figure) return std::nullopt;
  std::size_t mark = find_decimal_mark(figure->digits);
  if (reads_two_ways(figure->digits) && !is_decimal_mark(figure->digits[mark], currency, offset)) {
    mark = kNowhere;
  }
  const std::optional<Decimal> size = decimal_of(std::move(figure->digits), mark);
  return size && figure->negative ? -*size : size;
}

const ValueReader::Habits& ValueReader::habits() {
  if (habits_) return *habits_;
  Habits& found = habits_.emplace(Habits());
  markup::TagScanner scanner(builder_.content());
  Tag tag = Tag::kOther;
  for (markup::Token token = scanner.next(); token.kind != markup::Token::Kind::kEnd;
       token = scanner.next()) {
    const std::string_view value = text::trim(token.text);
    if (token.kind == markup::Token::Kind::kOpen || token.kind == markup::Token::Kind::kClose) {
      tag = token.kind == markup::Token::Kind::kOpen ? tag_named(value) : Tag::kOther;
    } else if (tag == Tag::kAmount || tag == Tag::kTotal || tag == Tag::kBalanceAmount) {
      const std::string digits = figure_of(value).value_or(Figure()).digits;
      const std::size_t mark = find_decimal_mark(digits);
      if (mark == kNowhere || reads_two_ways(digits)) continue;
      (digits[mark] == '.' ? found.decimal_point : found.decimal_comma) = true;
    } else if ((tag == Tag::kPosted || tag == Tag::kStart || tag == Tag::kEnd) &&
               is_year_last(value)) {
      found.day_first = found.day_first || digits_at(value, 0, 2) > 12;
      found.month_first = found.month_first || digits_at(value, 3, 2) > 12;
    }
  }
  return found;
}

bool ValueReader::is_day_first(std::size_t offset) {
  if (habits().day_first != habits().month_first) return habits().day_first;
  const std::string_view answer = builder_.answer("--date-order");
  if (answer == "dmy" || answer == "mdy") return answer == "dmy";
  builder_.refuse(offset,
                  "DTPOSTED could be day/month or month/day, and the file does not settle it",
                  "Run again with --date-order dmy or --date-order mdy.");
}

bool ValueReader::is_decimal_mark(char mark, std::optional<Currency> currency, std::size_t offset) {
  const bool is_point = mark == '.';
  if (habits().decimal_point != habits().decimal_comma) return habits().decimal_point == is_point;
  const std::string_view answer = builder_.answer("--decimal");
  if (!answer.empty()) return (answer == "point") == is_point;
  // The specification allows no grouping, and banks that ignore it group with a comma.
  const int decimals = currency.value_or(Currency()).decimals();
  if (decimals == 3 || (decimals == 2 && is_point)) return true;
  if (decimals == 0 && !is_point) return false;
  builder_.refuse(offset, "the mark in an amount could be for decimals or for thousands",
                  "Run again with --decimal point or --decimal comma.");
}

}  // namespace ledgerveil::importers::ofx
