#include "importers/qif/notation.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "importers/notation/choice.hpp"

namespace ledgerveil::importers::qif {
namespace {

// Quicken pads with spaces and puts an apostrophe before a year from 2000: "1/ 4' 9" is 1/4/2009.
std::string plain_date(std::string_view written) {
  std::string date(written);
  const std::size_t separator = date.find_first_of("/.-");
  const bool is_figures =
      std::none_of(date.begin(), date.end(), [](char c) { return text::is_letter(c) || c == ':'; });
  if (separator == kNowhere && !text::contains(date, "'")) return date;
  const char mark = separator == kNowhere ? ' ' : date[separator];
  if (is_figures) std::erase(date, ' ');
  if (const std::size_t quote = date.find('\''); quote != kNowhere) {
    const std::size_t year_digits = date.size() - quote - 1;
    date.replace(quote, 1,
                 mark + std::string(year_digits == 1   ? "200"
                                    : year_digits == 2 ? "20"
                                                       : ""));
  }
  return date;
}

std::vector<std::string_view> column(std::span<const Register> registers,
                                     std::string_view Record::*field) {
  std::vector<std::string_view> cells;
  for (const Register& one : registers) {
    for (const Record& record : one.records) {
      if (cells.empty() || cells.back() != record.*field) cells.push_back(record.*field);
    }
  }
  return cells;
}

template <typename T>
T decide(const Choice<T>& choice, std::string_view topic, std::string_view (*name)(T),
         ReadingBuilder& builder) {
  const auto found = settle(choice);
  if (!found) throw Refused{found.error()};
  builder.add_detail(topic, std::string(name(found->value)) + ", " + found->reason);
  return found->value;
}

DateOrder decide_order(std::span<const Register> registers, ReadingBuilder& builder) {
  TextArena plain;
  std::vector<std::string_view> cells = column(registers, &Record::date);
  for (std::string_view& cell : cells) cell = plain.copy(plain_date(cell));
  return decide(choose_date_order(parse_date_order(builder.answer("--date-order")), cells), "dates",
                describe, builder);
}

DecimalMark decide_mark(std::span<const Register> registers, ReadingBuilder& builder) {
  return decide(choose_decimal_mark(parse_decimal_mark(builder.answer("--decimal")),
                                    column(registers, &Record::amount)),
                "decimal mark", name_of, builder);
}

}  // namespace

Notation::Notation(std::span<const Register> registers, ReadingBuilder& builder)
    : order_(decide_order(registers, builder)),
      mark_(decide_mark(registers, builder)),
      is_inverted_(builder.answer("--sign") == "inverted") {}

std::optional<Date> Notation::date(std::string_view written) const {
  return parse_date(plain_date(written), order_);
}

std::optional<Decimal> Notation::amount(std::string_view written) const {
  const std::optional<Decimal> amount = parse_amount(written, mark_);
  return amount && is_inverted_ ? -*amount : amount;
}

}  // namespace ledgerveil::importers::qif
