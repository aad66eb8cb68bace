#include "importers/csv/delimiter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/csv/split.hpp"
#include "importers/grid/table_head.hpp"

namespace ledgerveil::importers::csv {
namespace {

constexpr auto kDelimiters = std::to_array<std::pair<char, std::string_view>>(
    {{',', "comma"}, {';', "semicolon"}, {'\t', "tab"}, {'|', "pipe"}, {'~', "tilde"}});

constexpr std::size_t kSampleBytes = 32 * limits::kKiB;

bool can_delimit(char c) {
  return text::is_ascii(c) && !text::is_letter(c) && !text::is_digit(c) && c != '"' && c != '\n' &&
         c != '\r';
}

// Records that are rows or a header, and then the cells in the first of them.
std::pair<std::size_t, std::size_t> score(std::string_view sample, char delimiter) {
  TextArena scratch;
  const auto grid = split(sample, delimiter, scratch);
  if (!grid) return {};
  std::size_t records = 0;
  std::size_t width = 0;
  for (std::size_t record = 0; record < grid->size(); ++record) {
    if (grid->width(record) < 2) continue;
    if (!grid::looks_like_row(*grid, record) && (width > 0 || !grid::is_header(*grid, record)))
      continue;
    ++records;
    if (width == 0) width = grid->width(record);
  }
  return {records, width};
}

}  // namespace

std::optional<char> parse_delimiter(std::string_view answer) {
  if (answer == "\\t") return '\t';
  for (const auto& [delimiter, name] : kDelimiters) {
    if (answer == name) return delimiter;
  }
  if (answer.size() != 1 || !can_delimit(answer.front())) return std::nullopt;
  return answer.front();
}

std::string_view describe_delimiter(char delimiter) {
  for (const auto& [known, name] : kDelimiters) {
    if (known == delimiter) return name;
  }
  return "another character";
}

char find_delimiter(std::string_view text) {
  const std::string_view hint = text.substr(text.starts_with('"') ? 1 : 0, 5);
  if (hint.size() == 5 && text::equal_ignoring_case(hint.substr(0, 4), "sep=") &&
      can_delimit(hint.back())) {
    return hint.back();
  }
  const std::string_view sample = text.substr(0, kSampleBytes);
  char best = ',';
  std::pair<std::size_t, std::size_t> best_score;
  for (const auto& [delimiter, name] : kDelimiters) {
    if (sample.find(delimiter) == std::string_view::npos) continue;
    if (const auto scored = score(sample, delimiter); scored > best_score) {
      best_score = scored;
      best = delimiter;
    }
  }
  return best;
}

}  // namespace ledgerveil::importers::csv
