// RAII over SQLite's C API. Every error is thrown as `sqlite::Failure`.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace ledgerveil::sqlite {

class Failure : public ledgerveil::Failure {
 public:
  Failure(int code, const std::string& message) : ledgerveil::Failure(message), code_(code) {}

  [[nodiscard]] static Failure damage(const std::string& cause);

  // SQLite's primary result code.
  [[nodiscard]] int code() const { return code_; }
  [[nodiscard]] bool is_damage() const;

 private:
  int code_;
};

struct Blob {
  std::string_view bytes;
};

// Text that the caller keeps alive until the statement has run, so that SQLite need not copy it.
struct Borrowed {
  std::string_view text;
};

class Statement {
 public:
  explicit Statement(sqlite3_stmt* handle) : handle_(handle) {}

  // Starts again, with these values for ?1, ?2 and so on.
  template <typename... Values>
  Statement& bind(const Values&... values) {
    reset();
    [[maybe_unused]] int index = 0;
    (bind_at(++index, values), ...);
    return *this;
  }

  // Binds, and runs a statement that returns no rows.
  template <typename... Values>
  void run(const Values&... values) {
    bind(values...).step();
  }

  // True while there is a row to read. After false, bind again before the next step.
  bool step();
  void reset();

  void bind_at(int index, std::nullopt_t);
  void bind_at(int index, std::int64_t value);
  void bind_at(int index, double value);
  void bind_at(int index, std::string_view text);
  void bind_at(int index, Borrowed text);
  void bind_at(int index, Blob blob);
  void bind_at(int index, std::integral auto value) {
    bind_at(index, static_cast<std::int64_t>(value));
  }
  template <typename T>
  void bind_at(int index, const std::optional<T>& value) {
    value ? bind_at(index, *value) : bind_at(index, std::nullopt);
  }

  // Columns count from 0. Text and blobs are valid until the next step; NULL reads as empty or 0.
  [[nodiscard]] int column_count() const;
  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] std::optional<std::int64_t> optional_integer(int column) const;
  [[nodiscard]] double real(int column) const;
  [[nodiscard]] std::string_view text(int column) const;
  [[nodiscard]] std::string_view blob(int column) const;

  [[nodiscard]] sqlite3_stmt* handle() const { return handle_.get(); }

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* handle) const;
  };

  void check(int code) const;

  std::unique_ptr<sqlite3_stmt, Finalize> handle_;
};

enum class Access : std::uint8_t { kReadOnly, kReadWrite, kCreate };

class Database {
 public:
  Database(const std::string& path, Access access);
  [[nodiscard]] static Database in_memory() { return {":memory:", Access::kCreate}; }

  // Runs any number of statements.
  void execute(std::string_view script);
  [[nodiscard]] Statement prepare(std::string_view sql) const;

  template <typename... Values>
  [[nodiscard]] Statement query(std::string_view sql, const Values&... values) const {
    Statement statement = prepare(sql);
    statement.bind(values...);
    return statement;
  }

  // Returns the number of rows changed.
  template <typename... Values>
  std::int64_t run(std::string_view sql, const Values&... values) {
    prepare(sql).run(values...);
    return changes();
  }

  // The first cell, unless it is NULL or there is no row.
  template <typename... Values>
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view sql,
                                                    const Values&... values) const {
    Statement statement = query(sql, values...);
    return statement.step() ? statement.optional_integer(0) : std::nullopt;
  }

  [[nodiscard]] std::int64_t last_row_id() const;
  // Replaces the content of `target` with a consistent copy of this database.
  void copy_to(Database& target) const;
  // Hands `use` the bytes that this database's file would hold.
  void serialize(const std::function<void(std::string_view)>& use) const;

  [[nodiscard]] sqlite3* handle() const { return handle_.get(); }

 private:
  struct Close {
    void operator()(sqlite3* handle) const;
  };

  [[nodiscard]] std::int64_t changes() const;

  std::unique_ptr<sqlite3, Close> handle_;
};

}  // namespace ledgerveil::sqlite
