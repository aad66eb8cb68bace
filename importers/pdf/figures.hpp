// The balances and totals that a statement states, each by the label before it or above it. They
// are only candidates: a rewards summary has a "Previous balance" too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "importers/pdf/tokens.hpp"

namespace ledgerveil::importers::pdf {

enum class FigureKind : std::uint8_t {
  kNone,
  kOpening,
  kClosing,
  kCarried,  // From one page to the next, or from one statement to the next.
  kBalance,  // "Balance on 31 March", which may be either end.
  kTotal,    // Also an amount that is due.
};

struct Figure {
  FigureKind kind = FigureKind::kNone;
  Amount amount;
  Label label;
  std::optional<Day> date;
  Direction column = Direction::kUnknown;
  std::size_t line = 0;
  int page = 0;
  bool is_plain = false;  // Alone after a label that is wholly understood.
};

[[nodiscard]] FigureKind kind_of(const Label& label);

// The label of a token: the text before it in its line, or else above it.
struct Caption {
  Label label;
  std::optional<Day> date;
  bool is_apart = false;  // In another line.
};

// `is_wanted` says whether a label is of the sort that is looked for.
[[nodiscard]] std::optional<Caption> caption_of(std::span<const Line> lines, std::size_t line,
                                                std::size_t token, bool (*is_wanted)(const Label&));

// From the tokens that no row has taken.
[[nodiscard]] std::vector<Figure> find_figures(std::span<const Line> lines, bool has_cents);

}  // namespace ledgerveil::importers::pdf
