#include "importers/notation/numbers.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/notation/names.hpp"

namespace ledgerveil::importers {
namespace {

using Sign = WrittenAmount::Sign;

constexpr std::size_t kLongestAmountBytes = 64;

bool take_prefix(std::string_view& text, std::span<const std::string_view> choices) {
  for (const std::string_view choice : choices) {
    if (!text.starts_with(choice)) continue;
    text.remove_prefix(choice.size());
    return true;
  }
  return false;
}

constexpr std::array<std::string_view, 7> kBlanks = {" ",      "\u00a0", "\u202f", "\u2009",
                                                     "\u200e", "\u200f", "\t"};
constexpr std::array<std::string_view, 9> kMinuses = {
    "-", "\u2212", "\u2013", "\u2014", "\u2010", "\u2011", "\uff0d", "▲", "△"};
constexpr std::array<std::string_view, 6> kGroupers = {" ", "'", "\u00a0", "\u202f", "\u2009", "’"};

bool is_unit(std::string_view word) {
  const auto is_symbol = [](char c) { return !text::is_ascii(c) || c == '.'; };
  if (word == "$") return true;
  if (is_unsupported_unit(word)) return false;
  return (word.size() <= 8 && std::all_of(word.begin(), word.end(), is_symbol)) ||
         is_listed_unit(word) || (text::is_upper(word.front()) && Currency::parse(word));
}

// A lone letter counts only after the digits: C123 is a reference.
Sign sign_of_word(std::string_view word, bool follows_digits) {
  if (word.size() > 2 || (word.size() == 1 && !follows_digits)) return Sign::kNone;
  const std::string upper = text::upper_ascii(word);
  if (upper == "DR" || upper == "DB" || upper == "D" || upper == "S") return Sign::kDebit;
  if (upper == "CR" || upper == "C" || upper == "H") return Sign::kCredit;
  return Sign::kNone;
}

std::string_view take_word(std::string_view& affix) {
  std::size_t length = 1;
  for (; length < affix.size() && !text::contains("+()", affix.substr(length, 1)); ++length) {
    std::string_view rest = affix.substr(length);
    if (take_prefix(rest, kBlanks) || take_prefix(rest, kMinuses)) break;
  }
  std::string_view word = affix.substr(0, length);
  affix.remove_prefix(length);
  if (word.ends_with('.')) word.remove_suffix(1);
  return word;
}

// The marks on both sides of the digits.
struct Marks {
  int minuses = 0;
  int pluses = 0;
  int open_brackets = 0;
  bool bracketed = false;
  Sign word = Sign::kNone;
  std::string_view unit;

  bool read(std::string_view affix, bool follows_digits) {
    while (!affix.empty()) {
      if (take_prefix(affix, kBlanks)) continue;
      if (take_prefix(affix, kMinuses)) {
        ++minuses;
      } else if (const char next = affix.front(); next == '+' || next == '(' || next == ')') {
        pluses += next == '+' ? 1 : 0;
        open_brackets += (next == '(' ? 1 : 0) - (next == ')' ? 1 : 0);
        bracketed |= next == '(' && !follows_digits;
        affix.remove_prefix(1);
      } else if (!read_word(take_word(affix), follows_digits)) {
        return false;
      }
    }
    return true;
  }

  bool read_word(std::string_view text, bool follows_digits) {
    if (const Sign sign = sign_of_word(text, follows_digits); sign != Sign::kNone) {
      return std::exchange(word, sign) == Sign::kNone;
    }
    if (text.empty() || !is_unit(text)) return false;
    if (text.size() > unit.size()) unit = text;
    return true;
  }

  [[nodiscard]] std::optional<Sign> sign() const {
    if (open_brackets != 0 || minuses + pluses > 1) return std::nullopt;
    if (word == Sign::kCredit && minuses > 0) return Sign::kCredit;  // A card's way to mark both.
    if (word != Sign::kNone) return word;
    if (minuses > 0 || bracketed) return Sign::kMinus;
    return pluses > 0 ? Sign::kPlus : Sign::kNone;
  }
};

// The part before the decimal mark. Groups have three digits, or two before the last as in India.
std::optional<std::int64_t> whole_value(std::string_view digits, char grouper) {
  std::int64_t value = 0;
  int significant = 0;
  int run = 0;
  bool grouped = false;
  while (!digits.empty()) {
    if (const char next = digits.front(); text::is_digit(next)) {
      value = value * 10 + (next - '0');
      if (value > 0 && ++significant > limits::kAmountWholeDigits) return std::nullopt;
      ++run;
      digits.remove_prefix(1);
      continue;
    }
    if (digits.front() == grouper) {
      digits.remove_prefix(1);
    } else if (!take_prefix(digits, kGroupers)) {
      return std::nullopt;
    }
    if (value == 0 || run > 3 || (grouped && run < 2)) return std::nullopt;
    grouped = true;
    run = 0;
  }
  if (grouped && run != 3) return std::nullopt;
  return value;
}

// 1.2345E+03, as some programs write any number. One too large for an amount is a long reference
// that a spreadsheet has spoiled.
std::optional<Decimal> with_exponent(const WrittenAmount& amount, std::size_t mark,
                                     std::size_t letter) {
  constexpr std::int64_t kLargestExponent = 8;
  std::string_view power = amount.digits.substr(letter + 1);
  if (power.starts_with('+')) power.remove_prefix(1);
  const std::optional<std::int64_t> exponent = text::parse_integer(power);
  if (text::to_upper(amount.digits[letter]) != 'E' || mark != 1 || !exponent || *exponent < -2 ||
      *exponent > kLargestExponent) {
    return std::nullopt;
  }
  std::string plain =
      "00" + std::string(amount.digits.substr(0, letter)) + std::string(kLargestExponent, '0');
  plain.erase(3, 1).insert(3 + *exponent, 1, '.');
  if (amount.sign == Sign::kMinus || amount.sign == Sign::kDebit) plain.insert(0, 1, '-');
  return Decimal::parse(plain);
}

}  // namespace

std::string_view name_of(DecimalMark mark) {
  return mark == DecimalMark::kPoint ? "point" : "comma";
}

std::optional<DecimalMark> parse_decimal_mark(std::string_view name) {
  if (name == "point") return DecimalMark::kPoint;
  if (name == "comma") return DecimalMark::kComma;
  return std::nullopt;
}

std::optional<Decimal> WrittenAmount::with(DecimalMark mark) const {
  const bool point = is_typed || mark == DecimalMark::kPoint;
  const std::size_t split = std::min(digits.find(point ? '.' : ','), digits.size());
  const std::optional<std::int64_t> whole = whole_value(digits.substr(0, split), point ? ',' : '.');
  if (!whole) return std::nullopt;
  std::int64_t place = 1'000'000;
  std::int64_t count = *whole * place;
  for (std::size_t at = split + 1; at < digits.size(); ++at) {
    if (!text::is_digit(digits[at])) return with_exponent(*this, split, at);
    // A program may write 4.10 as 4.0999999999999996.
    count += place == 1 && digits[at] >= '5' ? 1 : 0;
    place /= 10;
    count += place * (digits[at] - '0');
  }
  return Decimal::from_millionths(sign == Sign::kMinus || sign == Sign::kDebit ? -count : count);
}

std::optional<WrittenAmount> scan_amount(std::string_view cell) {
  cell = text::trim(cell);
  if (cell.size() > kLongestAmountBytes) return std::nullopt;
  std::size_t start = 0;
  while (start < cell.size() && !text::is_digit(cell[start])) ++start;
  if (start == cell.size()) return std::nullopt;
  std::size_t end = cell.size();
  while (!text::is_digit(cell[end - 1])) --end;

  const auto is_mark = [&](std::size_t at) { return cell[at] == '.' || cell[at] == ','; };
  // The point in .50 is a decimal mark, and that in Rs.50 is not.
  if (start > 0 && is_mark(start - 1) && (start == 1 || !text::is_letter(cell[start - 2]))) --start;
  const std::string_view digits = cell.substr(start, end - start);
  const std::string_view before = cell.substr(0, start);
  std::string_view after = cell.substr(end);
  if (after.empty() && before.empty()) return WrittenAmount{digits};
  if (after.empty() && before == "-") return WrittenAmount{digits, {}, Sign::kMinus};
  if (!after.empty() && is_mark(end)) {
    // The dash in 100,- stands for no cents.
    after.remove_prefix(1);
    static_cast<void>(take_prefix(after, kMinuses));
  }

  Marks marks;
  if (!marks.read(before, false) || !marks.read(after, true)) return std::nullopt;
  const std::optional<Sign> sign = marks.sign();
  if (!sign) return std::nullopt;
  return WrittenAmount{digits, marks.unit, *sign};
}

std::optional<Decimal> parse_amount(std::string_view cell, DecimalMark mark) {
  const std::optional<WrittenAmount> written = scan_amount(cell);
  return written ? written->with(mark) : std::nullopt;
}

std::vector<DecimalMark> fitting_decimal_marks(std::span<const std::string_view> cells) {
  std::size_t points = 0;
  std::size_t commas = 0;
  bool differ = false;
  for (const std::string_view cell : cells) {
    const std::optional<WrittenAmount> written = scan_amount(cell);
    if (!written) continue;
    const std::optional<Decimal> by_point = written->with(DecimalMark::kPoint);
    const std::optional<Decimal> by_comma = written->with(DecimalMark::kComma);
    points += by_point ? 1 : 0;
    commas += by_comma ? 1 : 0;
    differ |= by_point != by_comma;
  }
  if (points + commas == 0) return {};
  if (points > commas || !differ) return {DecimalMark::kPoint};
  if (commas > points) return {DecimalMark::kComma};
  return {DecimalMark::kPoint, DecimalMark::kComma};
}

}  // namespace ledgerveil::importers
