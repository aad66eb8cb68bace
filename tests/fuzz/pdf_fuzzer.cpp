// The PDF reader from the words and their boxes on. The bytes are read as pdftotext's output, and
// as a typed page, in which a small change moves a word to another column.
#include "importers/pdf/pdf_reader.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/fuzz/reading_checks.hpp"
#include "tests/fuzz/typewriter.hpp"

namespace ledgerveil::importers {
namespace {

void check_proof(const ReadResult& result) {
  check_reading(result);
  if (!result) return;
  for (const Statement& statement : result->statements) {
    if (!statement.opening) continue;
    Decimal balance = statement.opening->amount;
    for (const Row& row : statement.rows) balance += row.amount;
    require(balance == statement.closing->amount, "the rows lead from one balance to the other");
  }
}

}  // namespace
}  // namespace ledgerveil::importers

void ledgerveil::fuzz(std::string_view input) {
  using namespace importers;
  const std::string typed = typewritten(input);
  check_proof(pdf::read_words(input, {}));
  check_proof(pdf::read_words(typed, {}));
  check_proof(
      pdf::read_words(typed, {.answers = {{"--date-order", "dmy"}, {"--sign", "inverted"}}}));
}
