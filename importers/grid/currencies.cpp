#include "importers/grid/currencies.hpp"

#include <fmt/format.h>

#include "importers/grid/profile.hpp"
#include "importers/notation/names.hpp"

namespace ledgerveil::importers::grid {

std::string unknown_currency(std::string_view cell, Column column) {
  // Only a unit from our own list may be quoted.
  if (is_unsupported_unit(cell))
    return fmt::format("the row is in {}, a currency that a ledger cannot hold", cell);
  return fmt::format("the currency in column {} is not an ISO 4217 code", column + 1);
}

std::optional<Currency> RowCurrencies::of(std::size_t record) {
  const auto& [grid, head, columns] = table_;
  std::optional<Currency> currency;
  for (const AmountPart& part : columns.amounts) {
    const std::optional<WrittenAmount> amount = grid.written_amount(record, part.column);
    if (!amount ||
        (currency && amount->digits.find_first_of("123456789") == std::string_view::npos))
      continue;
    currency = head.headings[part.column].currency;
    if (!currency) currency = named(grid.cell(record, columns.currency));
    if (!currency) currency = named(amount->unit);
  }
  if (!currency && columns.balance != kNoColumn) return head.headings[columns.balance].currency;
  return currency;
}

std::optional<std::string> RowCurrencies::fault_in(std::size_t record) {
  const auto& [grid, head, columns] = table_;
  bool is_headed = false;
  for (const AmountPart& part : columns.amounts) {
    const Heading& heading = head.headings[part.column];
    is_headed |= heading.currency.has_value();
    if (heading.names_unsupported_unit && !is_blank_amount(grid.cell(record, part.column)))
      return fmt::format(
          "the amount in column {} is in a crypto currency, which a ledger cannot hold",
          part.column + 1);
  }
  const std::string_view cell = grid.cell(record, columns.currency);
  if (is_headed || is_blank_amount(cell) || named(cell)) return std::nullopt;
  if (is_listed_unit(cell) && !is_unsupported_unit(cell)) return std::nullopt;
  return unknown_currency(cell, columns.currency);
}

std::optional<Currency> RowCurrencies::named(std::string_view unit) {
  if (unit.empty()) return std::nullopt;
  if (unit != last_unit_) last_currency_ = currency_of_unit(unit);
  last_unit_ = unit;
  return last_currency_;
}

}  // namespace ledgerveil::importers::grid
