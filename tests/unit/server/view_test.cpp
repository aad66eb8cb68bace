#include "gate/view.hpp"

#include <fmt/format.h>

#include "expect.hpp"
#include "policy/columns.hpp"
#include "scratch.hpp"

namespace ledgerveil::gate {
namespace {

struct OpenView {
  testing::ScratchHome scratch;
  View view{scratch.publish()};

  // The first cell, or the error.
  [[nodiscard]] std::string ask(std::string_view sql) const {
    try {
      sqlite::Statement row = view.untrusted_query(sql);
      return row.step() ? std::string(row.text(0)) : "no row";
    } catch (const Failure& failure) {
      return failure.what();
    }
  }
};

std::string failure_to_open(const std::string& file) {
  try {
    const View view(file);
    return "";
  } catch (const Failure& failure) {
    return failure.what();
  }
}

std::string repeated(std::string_view part, int count) {
  std::string all;
  while (count-- > 0) all += part;
  return all;
}

TEST_CASE_FIXTURE(OpenView, "a denial names the column, and lists those that can be read") {
  for (const policy::Column& column : policy::kDeniedColumns) {
    const std::string denial = ask(fmt::format("SELECT {} FROM {}", column.name, column.table));
    CHECK_HOLDS(denial, fmt::format("{}.{} is denied", column.table, column.name));
    const std::string readable = denial.substr(denial.find("can be read"));
    CHECK_HOLDS(readable, "currency");
    CHECK_FALSE(text::contains(readable, column.name));
  }
  CHECK_HOLDS(ask("SELECT payee FROM transactions"), "is denied");  // Still, after explaining.
}

TEST_CASE_FIXTURE(OpenView, "a denied column is denied wherever it stands") {
  for (const char* sql : {
           "SELECT * FROM transactions",
           "SELECT id FROM transactions WHERE memo > 'm'",
           "SELECT id FROM transactions ORDER BY [RAW_OFX]",
           "SELECT count(*) FROM accounts GROUP BY acct_hash",
           "SELECT rank() OVER (PARTITION BY payee) FROM main.transactions",
           "SELECT (SELECT length(t.payee) FROM transactions t)",
           "WITH spending AS (SELECT payee FROM transactions) SELECT * FROM spending",
       }) {
    CHECK_HOLDS(ask(sql), "is denied");
  }
}

TEST_CASE_FIXTURE(OpenView, "our own SQL passes the same authorizer") {
  CHECK_THROWS_AS(static_cast<void>(view.query("SELECT memo FROM transactions")), Failure);
  CHECK_THROWS_AS(static_cast<void>(view.query("DELETE FROM transactions")), Failure);
}

TEST_CASE_FIXTURE(OpenView, "only a SELECT runs") {
  for (const char* sql : {
           "DELETE FROM transactions",
           "WITH t AS (SELECT 1) REPLACE INTO accounts (id) VALUES (2)",
           "UPDATE accounts SET name = 'x' RETURNING id",
           "CREATE TEMP TABLE t (x)",
           "DROP VIEW spending",
           "ATTACH ':memory:' AS other",
           "PRAGMA query_only = OFF",
           "PRAGMA case_sensitive_like = ON",
           "SELECT file FROM pragma_database_list",
           "SELECT count(*) FROM PRAGMA_table_info('accounts')",
           "BEGIN",
           "VACUUM",
           "REINDEX",
           "EXPLAIN SELECT 1",
       }) {
    CAPTURE(sql);
    CHECK_HOLDS(ask(sql), "only a SELECT can run");
  }
  CHECK(ask("SELECT 'a' LIKE 'A'") == "1");  // The PRAGMA took no effect on being compiled.
}

TEST_CASE_FIXTURE(OpenView, "a query is exactly one statement") {
  CHECK_HOLDS(ask("SELECT 1; SELECT 2"), "more than one");
  CHECK_HOLDS(ask("SELECT 1;; PRAGMA query_only = OFF"), "more than one");
  CHECK_HOLDS(ask("SELECT 1; nonsense"), "more than one");
  CHECK_HOLDS(ask(std::string("SELECT 1\0 + 1", 13)), "NUL");
  for (const char* blank : {"", " ", ";", "-- a comment", "/* another */"}) {
    CHECK_HOLDS(ask(blank), "no statement");
  }
  CHECK_HOLDS(ask("SELECT ?1"), "parameter");
  CHECK(ask("; SELECT 1 ; ; -- done") == "1");
}

TEST_CASE_FIXTURE(OpenView, "what SQLite's builds add is out of reach") {
  CHECK_HOLDS(ask("SELECT count(*) FROM dbstat"), "no such table");
  CHECK_HOLDS(ask("SELECT sql FROM sqlite_stmt"), "no such table");
  CHECK_HOLDS(ask("SELECT zeroblob(9)"), "the function zeroblob is not allowed. These are: avg");
  CHECK_HOLDS(ask("SELECT sqlite_source_id()"), "not allowed");
  for (const char* sql : {"SELECT fts3_tokenizer('simple')", "SELECT load_extension('x')"}) {
    CHECK_HOLDS(ask(sql), "function");  // Not allowed, or not in this build.
  }
  CHECK_HOLDS(ask(R"(SELECT "typo" FROM accounts)"), "no such column");
}

TEST_CASE_FIXTURE(OpenView, "ordinary SQL works") {
  CHECK(ask("SELECT count(*) AS last_update FROM accounts WHERE name LIKE '%drop%'") == "0");
  CHECK(ask("/* why */ SELECT count(*) FROM transactions WHERE merchant_norm GLOB 'D*' -- so") ==
        "2");
  CHECK(ask("WITH mine AS MATERIALIZED (SELECT 1 UNION SELECT 2) SELECT count(*) FROM mine") ==
        "2");
  CHECK(ask("WITH RECURSIVE n(x) AS (SELECT 1 UNION SELECT x + 1 FROM n WHERE x < 5)"
            " SELECT sum(x) FROM n") == "15");
  CHECK(ask("SELECT lag(id) OVER (ORDER BY id) FROM transactions ORDER BY id DESC") == "2");
  CHECK(ask(R"(SELECT '{"a": 4}' ->> 'a')") == "4");
  CHECK(ask("SELECT max(value) FROM json_each('[3, 8]')") == "8");
  CHECK(ask("SELECT count(*) FROM json_tree('[3, 8]')") == "3");
  CHECK(ask("SELECT DATE(min(posted_date), '+1 month') FROM transactions") == "2025-02-09");
  CHECK(ask("SELECT sum(spend_cents) FROM (SELECT * FROM spending)") == "1000");
  CHECK(ask("SELECT * FROM monthly_totals ORDER BY month") == "2025-01");
  CHECK(ask("SELECT name FROM sqlite_schema WHERE name = 'accounts'") == "accounts");
  CHECK(ask("VALUES (7)") == "7");
}

TEST_CASE_FIXTURE(OpenView, "SQLite's limits are set") {
  CHECK_HOLDS(ask("SELECT printf('%.*c', 40000, 'a') || printf('%.*c', 40000, 'a')"), "too big");
  CHECK_HOLDS(ask("SELECT 1" + repeated(" ", 16'384)), "Shorten it");
  CHECK_HOLDS(ask("SELECT 'a' GLOB '" + repeated("*a", 100) + "'"), "too complex");
  CHECK_HOLDS(ask("SELECT 1" + repeated(", 1", 100)), "too many columns");
  CHECK_HOLDS(ask("SELECT 1" + repeated(" + 1", 100)), "too large");
  CHECK_HOLDS(ask("SELECT 1" + repeated(" UNION SELECT 1", 50)), "too many terms");
}

TEST_CASE("a join with USING gets past the authorizer, which is why denied columns are NULL") {
  const testing::ScratchHome scratch;
  const View view(scratch.publish("UPDATE transactions SET payee = 'guess' WHERE id = 2"));
  sqlite::Statement row = view.untrusted_query(
      "SELECT id FROM transactions JOIN (SELECT 'guess' AS payee) USING (payee)");
  // Should a later SQLite close this route, this test can go.
  REQUIRE(row.step());
  CHECK(row.integer(0) == 2);
}

TEST_CASE("a view that cannot be used says what to do, and names no path") {
  const testing::ScratchHome scratch;
  const std::string file = scratch.home().view_file();
  CHECK_HOLDS(failure_to_open(file), "cannot be opened");
  CHECK_FALSE(text::contains(failure_to_open(file), scratch.home().root()));
  CHECK_HOLDS(failure_to_open(scratch.publish("PRAGMA user_version = 99")), "format 99");
  write_file(file, repeated("not a database ", 100));
  CHECK(failure_to_open(file) == kViewIsDamaged);
  write_file(file, "");
  CHECK(failure_to_open(file) == kViewIsBeingUpdated);
}

}  // namespace
}  // namespace ledgerveil::gate
