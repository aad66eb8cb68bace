#include "tests/fuzz/reading_checks.hpp"

#include <map>
#include <string>

#include "core/text.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace ledgerveil::importers {
namespace {

void check(const Statement& statement) {
  const auto& period = statement.period;
  require(!period || period->from <= period->to, "a period runs forwards");
  require(text::is_valid_utf8(statement.account_number), "an account number is UTF-8");
  for (const Row& row : statement.rows) {
    require(!period || period->contains(row.date), "a period holds its rows");
    for (const std::string_view part :
         {row.name, row.memo, row.id, row.type, row.bank_category, row.counterparty_account}) {
      require(text::is_valid_utf8(part), "a row's text is UTF-8");
    }
  }
  std::map<std::size_t, Decimal> sums;
  for (const Part& part : statement.parts) sums[part.row] += part.amount;
  for (const auto& [row, sum] : sums) {
    require(row < statement.rows.size() && statement.rows[row].amount == sum,
            "parts add up to their row");
  }
  for (const Link& link : statement.links)
    require(link.row < statement.rows.size(), "a link points at a row");
  for (const Correction& correction : statement.corrections) {
    const auto& row = correction.replacement_row;
    require(!row || *row < statement.rows.size(), "a correction points at a row");
  }
}

}  // namespace

void check_reading(const ReadResult& result) {
  if (!result) {
    const Refusal& refusal = result.error();
    require(!refusal.cause.empty() && !refusal.remedy.empty(),
            "a refusal has a cause and a remedy");
    return;
  }
  require(!result->format.empty(), "a reading names its format");
  for (const Statement& statement : result->statements) check(statement);
}

void fuzz_reading(std::string_view start, std::string_view input) {
  const std::string bytes = std::string(start).append(input);
  const ReadResult strict = read(bytes, {});
  check_reading(strict);
  require(!strict || !strict->left_out.contains("bad row"), "no bad row is skipped unasked");
  const Answers answers = {{"--date-order", "dmy"}, {"--decimal", "comma"}, {"--sign", "inverted"}};
  check_reading(read(bytes, {.answers = answers, .skip_bad_rows = true}));
}

}  // namespace ledgerveil::importers
