#include "importers/mt940/figures.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "core/text.hpp"
#include "importers/text/digits.hpp"
#include "importers/text/lines.hpp"

namespace ledgerveil::importers::mt940 {
namespace {

// Banks that count interest in months of 30 days write 29 and 30 February in any year.
std::optional<Date> bank_date(int year, int month, int day) {
  const std::optional<Date> march = Date::from_civil(year, 3, 1);
  if (march && month == 2 && (day == 29 || day == 30)) return *march - 1;
  return Date::from_civil(year, month, day);
}

std::optional<Date> six_digit_date(std::string_view written) {
  constexpr int kFirstYearOfLastCentury = 80;
  const int year = digits_at(written, 0, 2);
  if (year < 0) return std::nullopt;
  return bank_date(year + (year < kFirstYearOfLastCentury ? 2000 : 1900), digits_at(written, 2, 2),
                   digits_at(written, 4, 2));
}

// An entry date has no year, and may fall on the other side of New Year from its value date.
std::optional<Date> entry_date(std::string_view month_and_day, Date value_date) {
  std::optional<Date> nearest;
  for (int year = value_date.year() - 1; year <= value_date.year() + 1; ++year) {
    const auto date =
        bank_date(year, digits_at(month_and_day, 0, 2), digits_at(month_and_day, 2, 2));
    if (date && (!nearest || std::abs(*date - value_date) < std::abs(*nearest - value_date))) {
      nearest = date;
    }
  }
  return nearest;
}

std::string_view pop_figure(std::string_view& rest) {
  rest = text::trim(rest);
  const std::string_view figure = rest.substr(0, rest.find_first_not_of("0123456789,."));
  rest.remove_prefix(figure.size());
  return figure;
}

// The standard's mark is the comma. Some banks write a point, or leave it out of a whole amount.
std::optional<Decimal> decimal_of(std::string_view figure) {
  std::string plain(figure);
  if (plain.rfind('.') < plain.find(',') && text::contains(plain, ",")) std::erase(plain, '.');
  std::replace(plain.begin(), plain.end(), ',', '.');
  return Decimal::parse(plain);
}

void read_references(std::string_view rest, StatementLine& line) {
  constexpr std::size_t kTypeCharacters = 4;
  std::string_view references = pop_line(rest);
  line.supplement = text::trim(rest);
  const std::string_view type = text::first_characters(references, kTypeCharacters);
  line.type = text::trim(type);
  references.remove_prefix(type.size());
  const std::size_t slashes = references.find("//");
  line.customer_reference = text::trim(references.substr(0, slashes));
  if (slashes != std::string_view::npos) {
    line.bank_reference = text::trim(references.substr(slashes + 2));
  }
  for (std::string_view* reference : {&line.customer_reference, &line.bank_reference}) {
    if (*reference == "NONREF") *reference = {};
  }
}

}  // namespace

Result<StatementLine> parse_statement_line(std::string_view value) {
  std::string_view rest = text::trim(value);
  std::optional<Date> date = six_digit_date(rest);
  if (!date) return Error{"the value date in :61: is not a date"};
  rest.remove_prefix(6);
  if (const int month_and_day = digits_at(rest, 0, 4); month_and_day >= 0) {
    if (month_and_day > 0) date = entry_date(rest, *date);
    if (!date) return Error{"the entry date in :61: is not a date"};
    rest.remove_prefix(4);
  }
  rest = text::trim(rest);

  const bool is_reversal = rest.starts_with('R');
  StatementLine line = {
      .date = *date, .is_expected = rest.starts_with('E'), .is_reversal = is_reversal};
  if (is_reversal || line.is_expected) rest.remove_prefix(1);
  if (!rest.starts_with('C') && !rest.starts_with('D')) {
    return Error{"the mark in :61: is not C, D, RC or RD"};
  }
  const bool is_out = rest.starts_with('D') != is_reversal;
  rest.remove_prefix(1);
  // The funds code: the last letter of the currency.
  if (!rest.empty() && text::is_upper(rest.front())) rest.remove_prefix(1);

  const std::string_view figure = pop_figure(rest);
  const std::optional<Decimal> size = decimal_of(figure);
  read_references(rest, line);
  // Without a mark, only the type that follows shows that the amount ended where it seems to.
  const bool is_whole = figure.find_first_of(",.") != std::string_view::npos ||
                        (line.type.find_first_of("NFS") == 0 && !text::contains(line.type, ","));
  if (!size || !is_whole) return Error{"the amount in :61: is not an amount"};
  line.amount = is_out ? -*size : *size;
  return line;
}

StatedBalance parse_balance(std::string_view value) {
  constexpr std::size_t kMarkAndDateBytes = 7;
  value = text::trim(value);
  std::string_view rest = pop_line(value);
  if (rest.size() <= kMarkAndDateBytes || (rest[0] != 'C' && rest[0] != 'D')) return {};
  const bool is_owed = rest[0] == 'D';
  const std::optional<Date> date = six_digit_date(rest.substr(1));
  rest.remove_prefix(kMarkAndDateBytes);
  StatedBalance stated = {.currency = Currency::parse(rest.substr(0, 3))};
  while (!rest.empty() && text::is_upper(rest.front())) rest.remove_prefix(1);
  const std::optional<Decimal> size = decimal_of(pop_figure(rest));
  if (date && size) stated.balance = {*date, is_owed ? -*size : *size};
  return stated;
}

}  // namespace ledgerveil::importers::mt940
