#include "importers/csv/csv_reader.hpp"

#include <optional>
#include <string>
#include <utility>

#include "importers/csv/delimiter.hpp"
#include "importers/csv/split.hpp"
#include "importers/grid/grid_reader.hpp"

namespace ledgerveil::importers::csv {

ReadResult read(std::string_view text, const ReadOptions& options) {
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  const auto answer = options.answers.find("--delimiter");
  const std::optional<char> given =
      answer == options.answers.end() ? std::nullopt : parse_delimiter(answer->second);
  const char delimiter = given ? *given : find_delimiter(text);

  Reading reading;
  reading.format = "CSV";
  reading.details.push_back({"delimiter", std::string(describe_delimiter(delimiter))});
  auto cells = split(text, delimiter, reading.text);
  if (!cells) return cells.error();
  if (!grid::holds_table(*cells)) {
    return Refusal{
        0,
        "it is not OFX, camt.053, MT940 or QIF, and as CSV it has no row with a date and an amount",
        "Download the transactions in one of those formats. If it is CSV, name the character "
        "between its columns with --delimiter."};
  }
  if (auto refusal = grid::read(std::move(*cells), options, reading)) return *std::move(refusal);
  return reading;
}

}  // namespace ledgerveil::importers::csv
