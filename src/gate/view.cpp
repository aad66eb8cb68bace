#include "gate/view.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <array>

#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "policy/columns.hpp"

namespace ledgerveil::gate {
namespace {

void switch_off_extras(sqlite3* handle) {
  sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
  // With DQS on, a mistyped "column" is quietly a string.
  for (const int option :
       {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_DQS_DML,
        SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION}) {
    sqlite3_db_config(handle, option, 0, nullptr);
  }
  // Distributions compile in tables, such as dbstat, that show the file's pages.
  std::array<const char*, 3> kept = {"json_each", "json_tree", nullptr};
  sqlite3_drop_modules(handle, kept.data());
}

void set_limits(sqlite3* handle) {
  sqlite3_hard_heap_limit64(limits::kSqlHeapBytes);
  sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, limits::kSqlValueBytes);
  sqlite3_limit(handle, SQLITE_LIMIT_SQL_LENGTH, limits::kSqlQueryBytes);
  sqlite3_limit(handle, SQLITE_LIMIT_LIKE_PATTERN_LENGTH, limits::kSqlLikePatternBytes);
  sqlite3_limit(handle, SQLITE_LIMIT_COLUMN, limits::kSqlColumns);
  sqlite3_limit(handle, SQLITE_LIMIT_EXPR_DEPTH, limits::kSqlExpressionDepth);
  sqlite3_limit(handle, SQLITE_LIMIT_COMPOUND_SELECT, limits::kSqlCompoundTerms);
  sqlite3_limit(handle, SQLITE_LIMIT_VDBE_OP, limits::kSqlInstructions);
  sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
}

void check_format(const sqlite::Database& database) {
  const std::int64_t format = database.integer("PRAGMA user_version").value_or(0);
  if (format == 0 && database.integer("PRAGMA page_count") == 0) throw Failure(kViewIsBeingUpdated);
  if (format == 0) throw Failure(kViewIsDamaged);
  if (format != policy::kViewFormat) {
    throw Failure(fmt::format(
        "The ledger is published in format {}, and this server reads format {}. The owner should "
        "run `ledgerveil accounts` in a terminal, and then restart the server.",
        format, policy::kViewFormat));
  }
}

sqlite::Database open_restricted(const std::string& path) {
  // Apple builds SQLite without memory statistics, and the heap limit does nothing without them.
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  try {
    sqlite::Database database(path, sqlite::Access::kReadOnly);
    switch_off_extras(database.handle());
    set_limits(database.handle());
    check_format(database);
    // The view is replaced and never rewritten, so it is safe to map. The first use of a JSON table
    // asks to write to the schema, and so has to come before the authorizer.
    database.execute(
        fmt::format("PRAGMA temp_store = MEMORY; PRAGMA mmap_size = {}; PRAGMA query_only = ON;"
                    "SELECT 1 FROM json_each('[]'), json_tree('[]')",
                    limits::kSqlHeapBytes));
    return database;
  } catch (const sqlite::Failure& failure) {
    if (failure.is_damage()) throw Failure(kViewIsDamaged);
    throw Failure(fmt::format(
        "The published ledger cannot be opened: {}. The owner should run `ledgerveil selfcheck` "
        "in a terminal, and restart the server if the ledger's folder was moved or replaced.",
        sqlite3_errstr(failure.code())));
  }
}

}  // namespace

View::View(const std::string& path) : database_(open_restricted(path)), authorizer_(database_) {}

sqlite::Statement View::prepare(std::string_view& sql) const {
  sqlite3_stmt* handle = nullptr;
  const char* rest = nullptr;
  const int code = sqlite3_prepare_v2(database_.handle(), sql.data(), static_cast<int>(sql.size()),
                                      &handle, &rest);
  sqlite::Statement statement(handle);
  if (code != SQLITE_OK) {
    const std::string message = sqlite3_errmsg(database_.handle());
    if (const auto denial = authorizer_.take_denial()) throw Failure(*denial);
    throw sqlite::Failure(code, message);
  }
  sql.remove_prefix(rest - sql.data());
  return statement;
}

bool View::holds_a_statement(std::string_view sql) const {
  try {
    return !sql.empty() && prepare(sql).handle() != nullptr;
  } catch (const Failure&) {
    return true;
  }
}

sqlite::Statement View::untrusted_query(std::string_view sql) const {
  if (sql.size() > static_cast<std::size_t>(limits::kSqlQueryBytes)) {
    throw Failure(fmt::format("The query is over {} bytes. Shorten it.", limits::kSqlQueryBytes));
  }
  // SQLite would stop reading there, and silently run a part.
  if (sql.find('\0') != std::string_view::npos) {
    throw Failure("The query holds a NUL character. Remove it.");
  }
  sqlite::Statement statement = sql.empty() ? sqlite::Statement(nullptr) : prepare(sql);
  sqlite3_stmt* handle = statement.handle();
  if (handle == nullptr) throw Failure("The query holds no statement. Send one SELECT.");
  if (holds_a_statement(sql)) {
    throw Failure("The query holds more than one statement. Send one SELECT in each call.");
  }
  // VACUUM compiles without asking the authorizer, and a bare EXPLAIN shows memory addresses.
  if (sqlite3_stmt_readonly(handle) == 0 || statement.column_count() == 0 ||
      sqlite3_stmt_isexplain(handle) == 1) {
    throw Failure(kOnlySelect);
  }
  if (sqlite3_bind_parameter_count(handle) > 0) {
    throw Failure("The query holds a parameter, which would be NULL. Write its value in the SQL.");
  }
  return statement;
}

}  // namespace ledgerveil::gate
