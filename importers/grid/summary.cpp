#include "importers/grid/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/text.hpp"

namespace ledgerveil::importers::grid {

std::string describe_columns(const Columns& columns) {
  std::vector<std::string> items;
  const auto add = [&](std::string_view role, Column column) {
    if (column != kNoColumn) items.push_back(fmt::format("{}={}", role, column + 1));
  };
  add("date", columns.date);
  if (columns.form == AmountForm::kDebitAndCredit && columns.amounts.size() == 2) {
    add("debit", columns.amounts.front().column);
    add("credit", columns.amounts.back().column);
  } else {
    for (const AmountPart& part : columns.amounts) add("amount", part.column);
  }
  add("direction", columns.direction);
  add("fee", columns.fee.column);
  add("balance", columns.balance);
  add("currency", columns.currency);
  add("status", columns.status);
  add("account", columns.account);
  add("payee", columns.recipient);
  if (columns.payer != columns.recipient) add("payer", columns.payer);
  for (const Column column : columns.descriptions) add("description", column);
  for (const Column column : columns.memos) add("memo", column);
  if (columns.type != columns.direction) add("type", columns.type);
  add("category", columns.category);
  add("id", columns.id);
  return text::join(items, ",");
}

std::string describe_header(const Grid& grid, const TableHead& head) {
  if (head.header) return grid.place(*head.header);
  return fmt::format("none; the rows start on {}", grid.place(head.body));
}

std::string layout_key(const TableHead& head, const Profile& profile) {
  std::string shape;
  for (std::size_t column = 0; column < head.headings.size(); ++column) {
    const ColumnProfile& values = profile.columns[column];
    if (head.header) {
      shape += head.headings[column].key;
    } else if (values.is_mostly(values.dates - values.digit_run_dates)) {
      shape += "date";
    } else if (values.is_mostly(values.amounts)) {
      shape += "amount";
    }
    shape += ',';
  }
  // FNV-1a. Answers are stored under this key, so it must be the same in every release.
  std::uint64_t digest = 0xcbf29ce484222325;
  for (const char byte : shape)
    digest = (digest ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("csv-{:016x}", digest);
}

}  // namespace ledgerveil::importers::grid
