// Inserts many rows with one statement. Starting a statement costs SQLite about as much as writing
// a row, and so does binding a row's values, most of which are those of the row before.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sqlite/database.hpp"

namespace ledgerveil::sqlite {

// A long statement takes longer to prepare than a few rows take to write.
[[nodiscard]] inline int rows_at_once_for(std::size_t row_count) {
  return row_count < 1000 ? 1 : 48;
}

class BulkInsert {
 public:
  // `sql` inserts one row, and ends in its VALUES. Nothing is held back if `rows_at_once` is 1.
  BulkInsert(const Database& database, std::string_view sql, int rows_at_once);

  template <typename... Values>
  void add(const Values&... values) {
    (put(values), ...);
    end_row();
  }

  // The next value of this row.
  void put(std::nullopt_t);
  void put(std::int64_t value);
  void put(double value);
  void put(std::string_view text) { put_bytes(Kind::kText, text); }
  void put(Blob blob) { put_bytes(Kind::kBlob, blob.bytes); }
  void put(std::integral auto value) { put(static_cast<std::int64_t>(value)); }
  void end_row();

  // Writes the rows that are held back.
  void finish();

 private:
  enum class Kind : std::uint8_t { kNull, kInteger, kReal, kText, kBlob };

  // What a parameter is bound to now.
  struct Cell {
    Kind kind = Kind::kNull;
    std::int64_t integer = 0;
    double real = 0;
    std::string bytes;
  };

  void put_bytes(Kind kind, std::string_view bytes);
  void bind(Statement& statement, int index) const;

  const Database& database_;
  std::string sql_;
  Statement statement_;
  std::vector<Cell> cells_;
  int next_ = 0;
  int row_count_ = 0;
};

}  // namespace ledgerveil::sqlite
