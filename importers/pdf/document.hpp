// All that was found on the pages, and its parting into one stretch for each statement in it.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "importers/pdf/calendar.hpp"
#include "importers/pdf/entry.hpp"
#include "importers/pdf/figures.hpp"
#include "importers/pdf/identity.hpp"

namespace ledgerveil::importers::pdf {

struct Document {
  std::vector<Line> lines;
  DocumentKind kind = DocumentKind::kUnknown;
  std::string layout;  // The headings of its first table.
  Tables tables;
  std::vector<Figure> figures;
  std::vector<DateClue> date_clues;
  std::vector<Mention> mentions;
};

[[nodiscard]] Document read_document(const Pages& pages, DecimalMark mark);

struct LineRange {
  std::size_t first = 0;
  std::size_t end = 0;

  [[nodiscard]] bool contains(std::size_t line) const { return first <= line && line < end; }
};

// One account in one period.
struct Stretch {
  LineRange own;     // From its opening balance to the next one.
  LineRange around;  // From the last row before it to the first after it.
  LineRange rows;
  std::span<const Entry> entries;
};

[[nodiscard]] Stretch whole_of(const Document& document);

// A new stretch starts where a new opening balance stands between two rows.
[[nodiscard]] std::vector<Stretch> stretches_of(const Document& document);

// What the lines around a stretch say of its account. Its title stands just before `anchor`.
[[nodiscard]] Mention account_of(const Document& document, const Stretch& stretch,
                                 std::size_t anchor);

}  // namespace ledgerveil::importers::pdf
