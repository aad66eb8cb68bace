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
#include "sqlite/database.hpp"

namespace ledgerveil::publish {

class TableWriter {
 public:
  TableWriter(sqlite::Database& view, std::string_view sql) : insert_(view.prepare(sql)) {}

  template <typename... Cells>
  void add(const Cells&... cells) {
    insert_.reset();
    int index = 0;
    (bind(++index, cells), ...);
    insert_.step();
  }

 private:
  void bind(int index, std::integral auto number) { insert_.bind_at(index, number); }
  void bind(int index, double number) { insert_.bind_at(index, number); }
  void bind(int index, Money amount) { insert_.bind_at(index, amount.minor()); }
  void bind(int index, Date date) { insert_.bind_at(index, date.iso()); }
  void bind(int index, const Currency& currency) {
    insert_.bind_at(index, sqlite::Borrowed{currency.code()});
  }
  void bind(int index, const policy::PublicText& text) {
    insert_.bind_at(index, sqlite::Borrowed{text.text()});
  }
  template <typename Cell>
  void bind(int index, const std::optional<Cell>& cell) {
    cell ? bind(index, *cell) : insert_.bind_at(index, std::nullopt);
  }

  sqlite::Statement insert_;
};

template <typename T>
std::optional<T> only_if(bool condition, T value) {
  return condition ? std::optional<T>(std::move(value)) : std::nullopt;
}

}  // namespace ledgerveil::publish
