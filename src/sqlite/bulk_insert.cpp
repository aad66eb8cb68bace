#include "sqlite/bulk_insert.hpp"

#include <algorithm>

namespace ledgerveil::sqlite {
namespace {

std::string for_many_rows(std::string_view sql, int rows) {
  std::string many(sql);
  const std::string_view one_row = sql.substr(sql.find('(', sql.rfind("VALUES")));
  for (int row = 1; row < rows; ++row) (many += ',') += one_row;
  return many;
}

}  // namespace

BulkInsert::BulkInsert(const Database& database, std::string_view sql, int rows_at_once)
    : database_(database),
      sql_(sql),
      statement_(database.prepare(for_many_rows(sql, rows_at_once))),
      cells_(std::count(sql.begin(), sql.end(), '?') * rows_at_once) {}

void BulkInsert::bind(Statement& statement, int index) const {
  const Cell& cell = cells_[index - 1];
  switch (cell.kind) {
    case Kind::kNull:
      return statement.bind_at(index, std::nullopt);
    case Kind::kInteger:
      return statement.bind_at(index, cell.integer);
    case Kind::kReal:
      return statement.bind_at(index, cell.real);
    case Kind::kText:
      return statement.bind_at(index, Borrowed{cell.bytes});
    case Kind::kBlob:
      return statement.bind_at(index, Blob{cell.bytes});
  }
}

void BulkInsert::put(std::nullopt_t) {
  Cell& cell = cells_.at(next_++);
  if (cell.kind == Kind::kNull) return;
  cell.kind = Kind::kNull;
  bind(statement_, next_);
}

void BulkInsert::put(std::int64_t value) {
  Cell& cell = cells_.at(next_++);
  if (cell.kind == Kind::kInteger && cell.integer == value) return;
  cell.kind = Kind::kInteger;
  cell.integer = value;
  bind(statement_, next_);
}

void BulkInsert::put(double value) {
  Cell& cell = cells_.at(next_++);
  cell.kind = Kind::kReal;
  cell.real = value;
  bind(statement_, next_);
}

void BulkInsert::put_bytes(Kind kind, std::string_view bytes) {
  Cell& cell = cells_.at(next_++);
  if (cell.kind == kind && cell.bytes == bytes) return;
  cell.kind = kind;
  cell.bytes = bytes;
  bind(statement_, next_);
}

void BulkInsert::end_row() {
  ++row_count_;
  if (next_ < std::ssize(cells_)) return;
  next_ = row_count_ = 0;
  statement_.step();
  statement_.reset();
}

void BulkInsert::finish() {
  if (row_count_ == 0) return;
  Statement rest = database_.prepare(for_many_rows(sql_, row_count_));
  for (int index = 1; index <= next_; ++index) bind(rest, index);
  next_ = row_count_ = 0;
  rest.step();
}

}  // namespace ledgerveil::sqlite
