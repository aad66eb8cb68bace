#include "importers/qif/qif_reader.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/qif/notation.hpp"
#include "importers/qif/records.hpp"
#include "importers/qif/rows.hpp"
#include "importers/text/lines.hpp"

namespace ledgerveil::importers::qif {
namespace {

// A card has more purchases than payments, whichever sign its bank gives them.
void check_card_signs(const Statement& statement, ReadingBuilder& builder) {
  constexpr std::size_t kTooManyForPayments = 5;
  if (statement.account_type != AccountType::kCard || !builder.answer("--sign").empty()) return;
  const auto is_in = [](const Row& row) { return row.amount > Decimal(); };
  const auto in =
      static_cast<std::size_t>(std::count_if(statement.rows.begin(), statement.rows.end(), is_in));
  if (in < kTooManyForPayments || in <= 2 * (statement.rows.size() - in)) return;
  builder.refuse(kNowhere, "most of the card's amounts are positive, which in QIF means money in",
                 "Run again with --sign inverted if they are purchases, or with --sign normal.");
}

// Downloads pasted into one file both hold the days that they share. Some programs write a header
// before each record, or whenever the account changes, so rows of one day may be twins.
void check_joined_downloads(const Register& one, ReadingBuilder& builder) {
  if (one.later_sections.empty()) return;
  const auto likeness = [](const Record& record) {
    return std::array{record.date, record.amount, record.payee};
  };
  std::vector<std::size_t> ends = one.later_sections;
  ends.push_back(one.records.size());
  std::set<std::array<std::string_view, 3>> above;
  std::size_t start = 0;
  for (const std::size_t end : ends) {
    const auto section = std::span(one.records).subspan(start, end - start);
    const Record* first_repeat = nullptr;
    for (const Record& record : section) {
      if (!above.contains(likeness(record))) continue;
      if (first_repeat == nullptr) first_repeat = &record;
      if (record.date == first_repeat->date) continue;
      builder.refuse(first_repeat->offset,
                     "the header is repeated and so are rows from above it, as when a file joins "
                     "downloads that overlap",
                     "Import each download as a file of its own.");
    }
    if (first_repeat != nullptr && section.size() > 1) {
      builder.warn(
          "The header is repeated, and so is a row from above it. If the file joins downloads that "
          "overlap, that row counts twice: undo this import, and import each as a file of its "
          "own.");
    }
    for (const Record& record : section) above.insert(likeness(record));
    start = end;
  }
}

}  // namespace

bool recognises(std::string_view content) {
  std::string_view rest = text::trim(content).substr(0, 4 * limits::kKiB);
  std::string codes;  // Of the lines so far, for a file with no header.
  while (!rest.empty()) {
    const std::string line = text::lower_ascii(text::trim(pop_line(rest)));
    for (const std::string_view header : {"!type:", "!account", "!option:", "!clear:"}) {
      if (line.starts_with(header)) return true;
    }
    if (line == "^") return text::contains(codes, "d") && text::contains(codes, "t");
    codes += line.substr(0, 1);
  }
  return false;
}

Reading read(ReadingBuilder builder) {
  const std::vector<Register> registers = read_registers(builder);
  const Notation notation(registers, builder);
  RowMaker rows(registers, notation, builder);
  for (const Register& one : registers) {
    if (one.records.empty()) continue;
    check_joined_downloads(one, builder);
    Statement statement = {.account_number = std::string(one.account_name),
                           .account_type = one.type};
    statement.rows.reserve(one.records.size());
    for (const Record& record : one.records) rows.add(record, statement);
    check_card_signs(statement, builder);
    builder.add_statement(std::move(statement));
  }
  return std::move(builder).finish("QIF");
}

}  // namespace ledgerveil::importers::qif
