#include "importers/csv/split.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/notation/dates.hpp"

namespace ledgerveil::importers::csv {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

class Splitter {
 public:
  Splitter(std::string_view text, char delimiter, TextArena& arena)
      : text_(text), arena_(arena), delimiter_(delimiter) {}

  std::optional<Refusal> run(grid::Grid& grid) {
    while (at_ < text_.size()) {
      const std::size_t line = line_;
      read_record();
      if (cells_.size() == 1 && is_quoted_) unwrap(grid.size() == 0);
      if (auto refusal = grid.add_record(line, cells_)) return refusal;
    }
    grid.set_delimiting(
        {delimiter_, !text_.empty() && !is_line_end(text_.back()), ends_inside_quotes_});
    return std::nullopt;
  }

 private:
  void read_record() {
    cells_.clear();
    ends_inside_quotes_ = false;
    for (bool more = true; more; ++at_) {
      const std::string_view cell = read_cell();
      // One filled cell past the limit is enough for the grid to refuse the row.
      if (cells_.size() < limits::kCsvColumns + (cell.empty() ? 0 : 1))
        cells_.push_back({unquoted(cell)});
      more = at_ < text_.size() && text_[at_] == delimiter_;
    }
    if (at_ < text_.size() && text_[at_ - 1] == '\r' && text_[at_] == '\n') ++at_;
    ++line_;
  }

  // A spreadsheet that expects another delimiter saves each row as one quoted cell.
  void unwrap(bool is_first) {
    Splitter inner(cells_.front().text, delimiter_, arena_);
    inner.read_record();
    if (inner.at_ < inner.text_.size() || inner.cells_.size() < 3) return;
    const auto is_date = [](grid::Cell cell) { return scan_date(cell.text).has_value(); };
    if (is_first || std::any_of(inner.cells_.begin(), inner.cells_.end(), is_date))
      cells_ = std::move(inner.cells_);
  }

  // Leaves `at_` on the delimiter or the line end that follows.
  std::string_view read_cell() {
    std::size_t open = skip_spaces(at_);
    if (open + 1 < text_.size() && text_[open] == '=' && text_[open + 1] == '"') ++open;
    is_quoted_ = false;
    if (open < text_.size() && text_[open] == '"') {
      std::size_t close = proper_close(open);
      if (close == kNowhere) close = close_on_same_line(open);
      if (close != kNowhere) {
        const std::string_view inside = text_.substr(open + 1, close - open - 1);
        count_lines(inside);
        at_ = skip_spaces(close + 1);
        is_quoted_ = true;
        return grid::tidied(inside);
      }
    }
    const std::size_t start = at_;
    const char* const bytes = text_.data();
    while (at_ < text_.size() && bytes[at_] != delimiter_ && !is_line_end(bytes[at_])) ++at_;
    return grid::tidied(text_.substr(start, at_ - start));
  }

  std::string_view unquoted(std::string_view cell) {
    if (!is_quoted_ || !text::contains(cell, "\"\"")) return cell;
    std::string plain;
    for (std::size_t at = 0; at < cell.size(); ++at) {
      plain += cell[at];
      if (cell.substr(at, 2) == "\"\"") ++at;
    }
    return arena_.copy(plain);
  }

  [[nodiscard]] std::size_t skip_spaces(std::size_t at) const {
    const auto is_gap = [&](char c) { return (c == ' ' || c == '\t') && c != delimiter_; };
    while (at < text_.size() && is_gap(text_[at])) ++at;
    return at;
  }

  [[nodiscard]] bool ends_cell(std::size_t quote) const {
    const std::size_t next = skip_spaces(quote + 1);
    return next == text_.size() || text_[next] == delimiter_ || is_line_end(text_[next]);
  }

  // The closing quote of a field that follows RFC 4180.
  std::size_t proper_close(std::size_t open) {
    std::size_t quote = text_.find('"', open + 1);
    while (quote != kNowhere && text_.substr(quote, 2) == "\"\"")
      quote = text_.find('"', quote + 2);
    if (quote == kNowhere) ends_inside_quotes_ = true;
    if (quote == kNowhere || !ends_cell(quote)) return kNowhere;
    return holds_rows(text_.substr(open + 1, quote - open - 1)) ? kNowhere : quote;
  }

  // For a field whose inner quotes are not doubled. They tend to come in pairs.
  std::size_t close_on_same_line(std::size_t open) {
    const std::size_t end = std::min(text_.size(), open + limits::kFieldBytes);
    std::size_t first = kNowhere;
    bool is_paired = true;
    for (std::size_t at = open + 1; at < end && !is_line_end(text_[at]); ++at) {
      if (text_[at] != '"') continue;
      if (ends_cell(at)) {
        ends_inside_quotes_ = false;
        if (is_paired) return at;
        first = std::min(first, at);
      }
      is_paired = !is_paired;
    }
    return first;
  }

  // Two stray quotes on different rows look like one field of several lines.
  [[nodiscard]] bool holds_rows(std::string_view inside) const {
    const auto first_end = std::find_if(inside.begin(), inside.end(), is_line_end);
    if (first_end == inside.end() || inside.size() > limits::kFieldBytes) return false;
    std::string rest(first_end, inside.end());
    if (rest.find(delimiter_) == kNowhere) return false;
    std::replace(rest.begin(), rest.end(), '\r', '\n');
    for (const std::string_view line : text::split(rest, '\n')) {
      const std::vector<std::string_view> cells = text::split(line, delimiter_);
      for (std::size_t index = 0; index + 1 < cells.size(); ++index) {
        const std::optional<WrittenDate> date = scan_date(cells[index]);
        if (date && date->separator != 0) return true;
      }
    }
    return false;
  }

  void count_lines(std::string_view inside) {
    for (std::size_t at = 0; at < inside.size(); ++at) {
      if (is_line_end(inside[at]) && inside.substr(at, 2) != "\r\n") ++line_;
    }
  }

  std::string_view text_;
  TextArena& arena_;
  char delimiter_;
  std::vector<grid::Cell> cells_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
  bool is_quoted_ = false;
  bool ends_inside_quotes_ = false;
};

}  // namespace

Result<grid::Grid, Refusal> split(std::string_view text, char delimiter, TextArena& arena) {
  std::size_t lines = 1;
  std::size_t delimiters = 0;
  for (const char next : text) {
    lines += next == '\n' ? 1 : 0;
    delimiters += next == delimiter ? 1 : 0;
  }
  grid::Grid grid(arena, text);
  grid.reserve(lines, lines + delimiters);
  if (auto refusal = Splitter(text, delimiter, arena).run(grid)) return *std::move(refusal);
  return grid;
}

}  // namespace ledgerveil::importers::csv
