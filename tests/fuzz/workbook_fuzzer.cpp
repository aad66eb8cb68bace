// The workbook readers. A zip's checksums would stop every change to its parts, so the input is
// also read as each part of an xlsx file. The other formats need no zip.
#include <string>

#include "importers/builder.hpp"
#include "importers/workbook/formats.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/fuzz/reading_checks.hpp"

void ledgerveil::fuzz(std::string_view input) {
  importers::fuzz_reading("", input);
  try {
    TextArena arena;
    importers::workbook::Book book(arena);
    importers::workbook::load_xlsx([&](std::string_view) { return std::string(input); }, book);
  } catch (const importers::Refused&) {
    return;
  }
}
