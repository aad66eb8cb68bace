// Inserts rows into one of the view's tables. It takes numbers, dates and PublicText, and no other
// string.
#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <utility>

#include "core/date.hpp"
#include "core/money.hpp"
#include "policy/public_text.hpp"
#include "sqlite/bulk_insert.hpp"

namespace ledgerveil::publish {

class TableWriter {
 public:
  // With more than one row at once, call `finish` after the last.
  TableWriter(sqlite::Database& view, std::string_view sql, int rows_at_once = 1)
      : insert_(view, sql, rows_at_once) {}

  template <typename... Cells>
  void add(const Cells&... cells) {
    (put(cells), ...);
    insert_.end_row();
  }
  void finish() { insert_.finish(); }

 private:
  void put(std::integral auto number) { insert_.put(number); }
  void put(double number) { insert_.put(number); }
  void put(Money amount) { insert_.put(amount.minor()); }
  void put(Date date) { insert_.put(date.iso()); }
  void put(const Currency& currency) { insert_.put(currency.code()); }
  void put(const policy::PublicText& text) { insert_.put(text.text()); }
  template <typename Cell>
  void put(const std::optional<Cell>& cell) {
    cell ? put(*cell) : insert_.put(std::nullopt);
  }

  sqlite::BulkInsert insert_;
};

template <typename T>
std::optional<T> only_if(bool condition, T value) {
  return condition ? std::optional<T>(std::move(value)) : std::nullopt;
}

}  // namespace ledgerveil::publish
