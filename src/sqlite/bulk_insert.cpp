#include "sqlite/bulk_insert.hpp"

#include <algorithm>

namespace ledgerveil::sqlite {
namespace {

// The last parameter says how many of the rows count.
std::string for_many_rows(std::string_view sql, int rows) {
  const std::size_t values = sql.rfind("VALUES");
  std::string many =
      std::string(sql.substr(0, values)) + "SELECT * FROM (" + std::string(sql.substr(values));
  for (int row = 1; row < rows; ++row) (many += ',') += sql.substr(sql.find('(', values));
  return many + ") LIMIT ?";
}

}  // namespace

BulkInsert::BulkInsert(const Database& database, std::string_view sql, int rows_at_once)
    : statement_(database.prepare(for_many_rows(sql, rows_at_once))),
      bound_(std::count(sql.begin(), sql.end(), '?') * rows_at_once + 1) {}

void BulkInsert::put(std::nullopt_t) {
  Bound& bound = bound_.at(next_++);
  if (bound.kind == Bound::Kind::kNull) return;
  bound.kind = Bound::Kind::kNull;
  statement_.bind_at(next_, std::nullopt);
}

void BulkInsert::put(std::int64_t value) {
  Bound& bound = bound_.at(next_++);
  if (bound.kind == Bound::Kind::kInteger && bound.integer == value) return;
  bound.kind = Bound::Kind::kInteger;
  bound.integer = value;
  statement_.bind_at(next_, value);
}

void BulkInsert::put(double value) {
  bound_.at(next_++).kind = Bound::Kind::kOther;
  statement_.bind_at(next_, value);
}

void BulkInsert::put(std::string_view text) {
  Bound& bound = bound_.at(next_++);
  if (bound.kind == Bound::Kind::kText && bound.text == text) return;
  bound.kind = Bound::Kind::kText;
  bound.text = text;
  statement_.bind_at(next_, Borrowed{bound.text});
}

void BulkInsert::put(Blob blob) {
  bound_.at(next_++).kind = Bound::Kind::kOther;
  statement_.bind_at(next_, blob);
}

void BulkInsert::end_row() {
  ++row_count_;
  if (next_ + 1 == std::ssize(bound_)) finish();
}

void BulkInsert::finish() {
  if (row_count_ == 0) return;
  next_ = static_cast<int>(bound_.size()) - 1;
  put(row_count_);
  next_ = row_count_ = 0;
  statement_.step();
  statement_.reset();
}

}  // namespace ledgerveil::sqlite
