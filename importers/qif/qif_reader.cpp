#include "importers/qif/qif_reader.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/balances.hpp"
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
    Statement statement = {.account_number = std::string(one.account_name),
                           .account_type = one.type};
    statement.rows.reserve(one.records.size());
    for (std::size_t index = 0; index < one.records.size(); ++index) {
      if (std::ranges::binary_search(one.later_sections, index)) start_section(statement);
      rows.add(one.records[index], statement);
    }
    end_sections(statement);
    check_card_signs(statement, builder);
    builder.add_statement(std::move(statement));
  }
  return std::move(builder).finish("QIF");
}

}  // namespace ledgerveil::importers::qif
