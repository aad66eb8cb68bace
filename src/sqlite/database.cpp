#include "sqlite/database.hpp"

#include <sqlite3.h>

namespace ledgerveil::sqlite {
namespace {

[[noreturn]] void throw_failure(sqlite3* database, int code) {
  throw Failure(code & 0xFF, database != nullptr ? sqlite3_errmsg(database) : sqlite3_errstr(code));
}

int open_flags(Access access) {
  if (access == Access::kReadOnly) return SQLITE_OPEN_READONLY;
  return SQLITE_OPEN_READWRITE | (access == Access::kCreate ? SQLITE_OPEN_CREATE : 0);
}

// SQLite takes a null pointer for NULL, and an empty view may hold one.
const char* non_null(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

Failure Failure::damage(const std::string& cause) { return {SQLITE_CORRUPT, cause}; }

bool Failure::is_damage() const { return code_ == SQLITE_CORRUPT || code_ == SQLITE_NOTADB; }

void Statement::Finalize::operator()(sqlite3_stmt* handle) const { sqlite3_finalize(handle); }

void Statement::check(int code) const {
  if (code != SQLITE_OK) throw_failure(sqlite3_db_handle(handle()), code);
}

bool Statement::step() {
  const int code = sqlite3_step(handle());
  if (code != SQLITE_ROW && code != SQLITE_DONE) check(code);
  return code == SQLITE_ROW;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the handle points to
void Statement::reset() { sqlite3_reset(handle()); }

void Statement::bind_at(int index, std::nullopt_t) { check(sqlite3_bind_null(handle(), index)); }

void Statement::bind_at(int index, std::int64_t value) {
  check(sqlite3_bind_int64(handle(), index, value));
}

void Statement::bind_at(int index, double value) {
  check(sqlite3_bind_double(handle(), index, value));
}

void Statement::bind_at(int index, std::string_view text) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): how SQLite defines SQLITE_TRANSIENT
  check(sqlite3_bind_text64(handle(), index, non_null(text), text.size(), SQLITE_TRANSIENT,
                            SQLITE_UTF8));
}

void Statement::bind_at(int index, Borrowed text) {
  check(sqlite3_bind_text64(handle(), index, non_null(text.text), text.text.size(), SQLITE_STATIC,
                            SQLITE_UTF8));
}

void Statement::bind_at(int index, Blob blob) {
  const std::string_view bytes = blob.bytes;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): how SQLite defines SQLITE_TRANSIENT
  check(sqlite3_bind_blob64(handle(), index, non_null(bytes), bytes.size(), SQLITE_TRANSIENT));
}

int Statement::column_count() const { return sqlite3_column_count(handle()); }

bool Statement::is_null(int column) const {
  return sqlite3_column_type(handle(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle(), column); }

std::optional<std::int64_t> Statement::optional_integer(int column) const {
  if (is_null(column)) return std::nullopt;
  return integer(column);
}

double Statement::real(int column) const { return sqlite3_column_double(handle(), column); }

std::string_view Statement::text(int column) const {
  const auto* start = reinterpret_cast<const char*>(sqlite3_column_text(handle(), column));
  return {start, static_cast<std::size_t>(sqlite3_column_bytes(handle(), column))};
}

std::string_view Statement::blob(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(handle(), column));
  return {start, static_cast<std::size_t>(sqlite3_column_bytes(handle(), column))};
}

void Database::Close::operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }

Database::Database(const std::string& path, Access access) {
  sqlite3* opened = nullptr;
  const int code =
      sqlite3_open_v2(path.c_str(), &opened, open_flags(access) | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(opened);
  if (code != SQLITE_OK) throw_failure(opened, code);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the handle points to
void Database::execute(std::string_view script) {
  const int code = sqlite3_exec(handle(), std::string(script).c_str(), nullptr, nullptr, nullptr);
  if (code != SQLITE_OK) throw_failure(handle(), code);
}

Statement Database::prepare(std::string_view sql) const {
  sqlite3_stmt* prepared = nullptr;
  const int code =
      sqlite3_prepare_v2(handle(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr);
  if (code != SQLITE_OK) throw_failure(handle(), code);
  return Statement(prepared);
}

std::int64_t Database::last_row_id() const { return sqlite3_last_insert_rowid(handle()); }
std::int64_t Database::changes() const { return sqlite3_changes(handle()); }

void Database::copy_to(Database& target) const {
  sqlite3_backup* backup = sqlite3_backup_init(target.handle(), "main", handle(), "main");
  if (backup == nullptr) throw_failure(target.handle(), sqlite3_errcode(target.handle()));
  const int stepped = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  if (stepped != SQLITE_DONE) throw_failure(nullptr, stepped);
}

void Database::serialize(const std::function<void(std::string_view)>& use) const {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
      sqlite3_serialize(handle(), "main", &size, 0), sqlite3_free);
  if (!bytes) throw_failure(nullptr, SQLITE_NOMEM);
  use({reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)});
}

}  // namespace ledgerveil::sqlite
