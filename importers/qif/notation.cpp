#include "importers/qif/notation.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/text.hpp"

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

DateOrder decide_order(std::span<const Register> registers, const ReadingBuilder& builder) {
  if (const auto answer = parse_date_order(builder.answer("--date-order"))) return *answer;
  TextArena plain;
  std::vector<std::string_view> cells = column(registers, &Record::date);
  for (std::string_view& cell : cells) cell = plain.copy(plain_date(cell));
  const std::vector<DateOrder> orders = fitting_date_orders(cells);
  if (orders.size() <= 1) return orders.empty() ? DateOrder::kYearFirst : orders.front();
  std::vector<std::string> flags;
  flags.reserve(orders.size());
  for (const DateOrder order : orders)
    flags.push_back("--date-order " + std::string(name_of(order)));
  builder.refuse(kNowhere,
                 "every date fits more than one order of day, month and year, and nothing else in "
                 "the file settles it",
                 "Run again with " + text::join(flags, " or ") + ".");
}

DecimalMark decide_mark(std::span<const Register> registers, const ReadingBuilder& builder) {
  if (const auto answer = parse_decimal_mark(builder.answer("--decimal"))) return *answer;
  const auto marks = fitting_decimal_marks(column(registers, &Record::amount));
  if (marks.size() <= 1) return marks.empty() ? DecimalMark::kPoint : marks.front();
  builder.refuse(kNowhere, "the mark in the amounts could be for decimals or for thousands",
                 "Run again with --decimal point or --decimal comma.");
}

}  // namespace

Notation::Notation(std::span<const Register> registers, ReadingBuilder& builder)
    : order_(decide_order(registers, builder)),
      mark_(decide_mark(registers, builder)),
      is_inverted_(builder.answer("--sign") == "inverted") {
  builder.add_detail("dates", describe(order_));
  builder.add_detail("decimal mark", name_of(mark_));
}

std::optional<Date> Notation::date(std::string_view written) const {
  return parse_date(plain_date(written), order_);
}

std::optional<Decimal> Notation::amount(std::string_view written) const {
  const std::optional<Decimal> amount = parse_amount(written, mark_);
  return amount && is_inverted_ ? -*amount : amount;
}

}  // namespace ledgerveil::importers::qif
