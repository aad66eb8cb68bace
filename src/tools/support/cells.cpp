#include "tools/support/cells.hpp"

namespace ledgerveil::tools {
namespace {

template <typename T>
T parsed(const std::optional<T>& value) {
  if (value) return *value;
  throw Failure("The view holds a damaged value. Run `ledgerveil selfcheck` in a terminal.");
}

}  // namespace

Date date_at(const sqlite::Statement& row, int column) {
  return parsed(Date::parse(row.text(column)));
}

Currency currency_at(const sqlite::Statement& row, int column) {
  return parsed(Currency::parse(row.text(column)));
}

Kind kind_at(const sqlite::Statement& row, int column) {
  return parsed(parse_kind(row.text(column)));
}

Money money_at(const sqlite::Statement& row, int column) {
  return Money::from_minor(row.integer(column));
}

std::optional<Money> optional_money_at(const sqlite::Statement& row, int column) {
  if (row.is_null(column)) return std::nullopt;
  return money_at(row, column);
}

}  // namespace ledgerveil::tools
