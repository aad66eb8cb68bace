#include "importers/csv/csv_reader.hpp"

#include <optional>
#include <string>
#include <utility>

#include "importers/csv/delimiter.hpp"
#include "importers/csv/split.hpp"
#include "importers/grid/grid_reader.hpp"

namespace ledgerveil::importers::csv {

char delimiter_of(std::string_view text, const ReadOptions& options) {
  const auto answer = options.answers.find("--delimiter");
  const std::optional<char> given =
      answer == options.answers.end() ? std::nullopt : parse_delimiter(answer->second);
  return given ? *given : find_delimiter(text);
}

Result<grid::Grid, Refusal> table_in(std::string_view text, const ReadOptions& options,
                                     TextArena& arena) {
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  auto cells = split(text, delimiter_of(text, options), arena);
  if (cells && !grid::holds_table(*cells)) {
    return Refusal{
        0,
        "it is not OFX, camt.053, MT940 or QIF, and as CSV it has no row with a date and an amount",
        "Download the transactions in one of those formats. If it is CSV, name the character "
        "between its columns with --delimiter."};
  }
  return cells;
}

ReadResult read(std::string_view text, const ReadOptions& options) {
  Reading reading;
  auto cells = table_in(text, options, reading.text);
  if (!cells) return cells.error();
  reading.format = "CSV";
  reading.details.push_back(
      {"delimiter", std::string(describe_delimiter(cells->delimiting().delimiter))});
  if (auto refusal = grid::read(std::move(*cells), options, reading)) return *std::move(refusal);
  return reading;
}

}  // namespace ledgerveil::importers::csv
