#include "tools/run_sql.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "policy/redact.hpp"
#include "tools/support/coverage.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::int64_t kLargestExactInJson = (std::int64_t{1} << 53) - 1;

constexpr const char* kRedactedNote =
    "Runs of seven or more digits in text were redacted. Numbers never are: select a figure as a "
    "number, and a date as YYYY-MM-DD.";

// Turns SQLite's values into JSON, and notes each way in which that changed one.
class CellReader {
 public:
  json::Value cell(const sqlite::Statement& row, int column) {
    switch (sqlite3_column_type(row.handle(), column)) {
      case SQLITE_INTEGER:
        return integer(row.integer(column));
      case SQLITE_FLOAT:
        return real(row.real(column));
      case SQLITE_TEXT:
        return text_cell(row.text(column));
      case SQLITE_BLOB:
        note("A blob is given by its size alone. Use CAST or hex() to read one.");
        return fmt::format("(blob of {})", text::counted(row.blob(column).size(), "byte"));
      default:
        return nullptr;
    }
  }

  // Cut after redacting: half a run is too short to be found.
  std::string text(std::string_view content, std::size_t most_chars) {
    std::string shown = policy::redact(content);
    if (shown != content) note(kRedactedNote);
    const std::string_view kept = text::first_characters(shown, most_chars);
    if (kept.size() == shown.size()) return shown;
    note(fmt::format("Text that ends in … was cut at {} characters.", most_chars));
    return fmt::format("{}…", kept);
  }

  void note(std::string message) {
    if (std::find(notes_.begin(), notes_.end(), message) != notes_.end()) return;
    notes_.push_back(std::move(message));
  }

  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }
  [[nodiscard]] bool has_cut_a_cell() const { return has_cut_a_cell_; }

 private:
  json::Value text_cell(std::string_view content) {
    has_cut_a_cell_ = has_cut_a_cell_ || text::character_count(content) > limits::kSqlCellChars;
    return text(content, limits::kSqlCellChars);
  }

  json::Value integer(std::int64_t number) {
    if (number >= -kLargestExactInJson && number <= kLargestExactInJson) return number;
    note("Integers past 2^53 are given as text, since JSON readers would round them.");
    return std::to_string(number);
  }

  json::Value real(double number) {
    if (std::isfinite(number)) return number;
    note("Infinity is given as text, since JSON has no such number.");
    return number > 0 ? "Infinity" : "-Infinity";
  }

  std::vector<std::string> notes_;
  bool has_cut_a_cell_ = false;
};

json::Value read_rows(sqlite::Statement statement) {
  CellReader reader;
  json::Array columns;
  for (int column = 0; column < statement.column_count(); ++column) {
    const char* name = sqlite3_column_name(statement.handle(), column);
    columns.emplace_back(reader.text(name != nullptr ? name : "", limits::kEchoedChars));
  }

  json::Array rows;
  std::size_t bytes = 0;
  bool has_more = statement.step();
  // The last row may overflow the result. It is then cut like any other list that does.
  while (has_more && rows.size() < limits::kSqlResultRows && bytes <= limits::kResultChars) {
    json::Array row;
    for (int column = 0; column < statement.column_count(); ++column) {
      row.push_back(reader.cell(statement, column));
    }
    bytes += json::write(rows.emplace_back(std::move(row))).size();
    has_more = statement.step();
  }
  if (has_more) {
    reader.note(fmt::format(
        "The query has more rows: a result holds at most {} rows and {} characters. Aggregate, or "
        "page with LIMIT and OFFSET.",
        limits::kSqlResultRows, limits::kResultChars));
  }
  json::Value result = json::Object{{"columns", std::move(columns)}};
  result.set("rows", std::move(rows));
  result.set("truncated", has_more || reader.has_cut_a_cell());
  result.set("notes", reader.notes());
  return result;
}

std::string advice_on(const sqlite::Failure& failure) {
  if (failure.code() == SQLITE_NOMEM) return " The query is too large: narrow it, or aggregate.";
  if (failure.code() == SQLITE_TOOBIG) {
    return fmt::format(" No value may be over {} bytes.", limits::kSqlValueBytes);
  }
  if (!std::string_view(failure.what()).starts_with("no such")) return "";
  return " SELECT sql FROM sqlite_schema lists the tables and columns. Text takes single quotes.";
}

// What a query reads cannot be told from its text, so these hold for every one.
void add_ledger_notes(const gate::View& view, json::Array& notes) {
  const std::vector<std::string> skipped = skipped_row_sentences(read_accounts(view));
  if (!skipped.empty()) notes.emplace_back(listed(skipped, limits::kSentencesInANote, " "));
  if (view.query("SELECT 1 FROM transactions WHERE is_doubtful").step()) {
    notes.emplace_back(
        "Rows marked is_doubtful count as income or spend, but may be money moved between own "
        "accounts. Say so if a total holds any.");
  }
}

[[noreturn]] void throw_redacted(std::string_view message, std::string_view advice) {
  CellReader reader;
  const std::string shown = reader.text(message, limits::kSqlErrorChars);
  throw Failure(
      fmt::format("{}{}{}", shown, advice,
                  policy::redact(message) != message ? " A run of digits was redacted." : ""));
}

}  // namespace

json::Value run_sql(const gate::View& view, const json::Value& arguments) {
  try {
    json::Value result = read_rows(view.untrusted_query(arguments["query"].string()));
    add_ledger_notes(view, result.find("notes")->array());
    return result;
  } catch (const sqlite::Failure& failure) {
    if (failure.is_damage()) throw;
    throw_redacted(fmt::format("SQLite said: {}.", failure.what()), advice_on(failure));
  } catch (const Failure& failure) {
    throw_redacted(failure.what(), "");
  }
}

}  // namespace ledgerveil::tools
