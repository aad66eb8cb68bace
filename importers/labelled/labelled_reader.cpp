#include "importers/labelled/labelled_reader.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/grid/grid_reader.hpp"
#include "importers/text/lines.hpp"

namespace ledgerveil::importers::labelled {
namespace {

constexpr std::array<grid::Cell, 4> kLabels = {
    {{"Date"}, {"Description"}, {"Amount"}, {"Balance"}}};
constexpr std::size_t kAmountLabel = 2;

// kLabels.size() if the line has none.
std::size_t label_of(std::string_view line) {
  const std::size_t colon = line.find(':');
  const auto* found = std::find_if(kLabels.begin(), kLabels.end(), [&](const grid::Cell& label) {
    return colon != std::string_view::npos &&
           text::equal_ignoring_case(text::trim(line.substr(0, colon)), label.text);
  });
  return static_cast<std::size_t>(found - kLabels.begin());
}

std::optional<Refusal> fill_grid(std::string_view content, grid::Grid& cells, TextArena& arena) {
  std::array<grid::Cell, kLabels.size()> row;
  std::size_t row_line = 0;
  for (std::size_t number = 1; !content.empty(); ++number) {
    const std::string_view line = pop_line(content);
    const std::size_t label = label_of(line);
    std::optional<Refusal> refusal;
    if (label == 0) {
      refusal = cells.add_record(row_line == 0 ? number : row_line, row_line == 0 ? kLabels : row);
      row = {};
      row_line = number;
    }
    if (row_line == 0) {
      refusal = cells.add_record(number, std::array{grid::Cell{arena.copy(text::one_line(line))}});
    } else if (label < row.size()) {
      // An amount at the very end of the file may have lost digits.
      if (label == kAmountLabel && content.empty()) break;
      row.at(label).text = arena.copy(text::one_line(line.substr(line.find(':') + 1)));
    }
    if (refusal) return refusal;
  }
  return cells.add_record(row_line, row);
}

}  // namespace

bool recognises(std::string_view content) {
  std::size_t next = 0;
  for (content = content.substr(0, limits::kKiB); !content.empty() && next <= kAmountLabel;) {
    const std::string_view line = text::trim(pop_line(content));
    if (!line.empty()) next = label_of(line) == next ? next + 1 : 0;
  }
  return next > kAmountLabel;
}

ReadResult read(std::string_view content, ReadOptions options) {
  Reading reading;
  reading.format = "text";
  grid::Grid cells(reading.text);
  options.habits = {{"--date-order", "dmy"}, {"--sign", "normal"}};
  std::optional<Refusal> refusal = fill_grid(content, cells, reading.text);
  if (!refusal) refusal = grid::read(std::move(cells), options, reading);
  if (refusal) return *std::move(refusal);
  for (Statement& statement : reading.statements) {
    if (!statement.currency) statement.currency = Currency::parse("GBP");
  }
  return reading;
}

}  // namespace ledgerveil::importers::labelled
