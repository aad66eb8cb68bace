// All that the commands print goes through here, so no text becomes a control sequence.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/value.hpp"

namespace ledgerveil::cli {

// Applied only on a terminal, and not under NO_COLOR.
enum class Style : std::uint8_t { kPlain, kBold, kDim, kGood, kWarning, kBad };

// To standard output. Control characters other than the line end are replaced.
void print(std::string_view text, Style style = Style::kPlain);
void print_line(std::string_view text = {}, Style style = Style::kPlain);
void print_json(const json::Value& value);
// A line to standard error.
void print_error(std::string_view text);

// A path as it may be shown: on one line, with digit runs redacted.
[[nodiscard]] std::string shown_path(std::string_view path);

enum class Align : std::uint8_t { kLeft, kRight };

class Table {
 public:
  struct Column {
    std::string heading;
    Align align = Align::kLeft;
    // On a terminal too narrow for the table, its cells are cut, but to no less than this.
    std::optional<std::size_t> least_width;
  };

  explicit Table(std::vector<Column> columns) : columns_(std::move(columns)) {}

  // A cell for each column.
  void add(std::vector<std::string> cells);
  [[nodiscard]] bool empty() const { return rows_.empty(); }
  // Leaves the heading line out if every heading is empty.
  void print(std::string_view indent = {}) const;

 private:
  std::vector<Column> columns_;
  std::vector<std::vector<std::string>> rows_;
};

// Prints the table, or `otherwise` if it has no rows; or under --json, {key: items}.
void print_list(bool as_json, std::string_view key, json::Array items, const Table& table,
                std::string_view otherwise);

}  // namespace ledgerveil::cli
