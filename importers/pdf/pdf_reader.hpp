// PDF statements of any bank, with no template. A file is read only if its own balances or totals
// prove the rows and its own words settle their direction; docs/pdf.md has the rules.
//
//   poppler -> page -> tokens -> header, cells, tables -> figures, calendar -> signs, proof
#pragma once

#include <string_view>

#include "importers/read.hpp"

namespace ledgerveil::importers::pdf {

[[nodiscard]] bool recognises(std::string_view bytes);
[[nodiscard]] ReadResult read(std::string_view bytes, const ReadOptions& options);

// All but the running of poppler: `words` is what `pdftotext -tsv` wrote, or any bytes.
[[nodiscard]] ReadResult read_words(std::string_view words, const ReadOptions& options);

}  // namespace ledgerveil::importers::pdf
