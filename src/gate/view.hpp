// The only way to the view. Our own tools and a model's SQL pass the same authorizer and limits.
// No limit in a process can bound a query's time, so the server opens a View only in a Worker.
// No message names a path, which may hold the owner's name.
#pragma once

#include <string>
#include <string_view>

#include "gate/authorizer.hpp"
#include "sqlite/database.hpp"

namespace ledgerveil::gate {

inline constexpr const char* kViewIsDamaged =
    "The published ledger is damaged. The owner can rebuild it by running `ledgerveil accounts` "
    "in a terminal.";

inline constexpr const char* kViewIsBeingUpdated =
    "The ledger is being updated. Ask again in a moment. If this lasts, a command was stopped half "
    "way, and the owner can mend it by running `ledgerveil accounts` in a terminal.";

class View {
 public:
  // Throws a Failure that says what to do if the file is missing, withdrawn, damaged or of an
  // unknown format.
  explicit View(const std::string& path);

  // For SQL that we wrote, with any value from a model bound to ?1, ?2 and so on.
  template <typename... Values>
  [[nodiscard]] sqlite::Statement query(std::string_view sql, const Values&... values) const {
    sqlite::Statement statement = prepare(sql);
    statement.bind(values...);
    return statement;
  }

  // For SQL that a model wrote, which must be exactly one SELECT. What is thrown can quote it.
  [[nodiscard]] sqlite::Statement untrusted_query(std::string_view sql) const;

 private:
  // Compiles the first statement, and takes it off `sql`. The handle is null if there was none.
  [[nodiscard]] sqlite::Statement prepare(std::string_view& sql) const;
  [[nodiscard]] bool holds_a_statement(std::string_view sql) const;

  sqlite::Database database_;
  mutable Authorizer authorizer_;
};

}  // namespace ledgerveil::gate
