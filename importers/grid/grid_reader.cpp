#include "importers/grid/grid_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "importers/grid/balances.hpp"
#include "importers/grid/currencies.hpp"
#include "importers/grid/layouts.hpp"
#include "importers/grid/loans.hpp"
#include "importers/grid/ragged.hpp"
#include "importers/grid/roles.hpp"
#include "importers/grid/row_kinds.hpp"
#include "importers/grid/signs.hpp"
#include "importers/grid/statements.hpp"
#include "importers/grid/summary.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/services/service_reader.hpp"

namespace ledgerveil::importers::grid {
namespace {

using enum Term;

// All that is known of a file before its rows are read.
struct Findings {
  TableHead head;
  Profile profile;
  Preamble preamble;
  Layout layout;  // Blank if none matches.
  Conventions flags;
  Columns columns;
};

AccountType stated_type(const Findings& findings) {
  if (has_loan_headings(findings.head)) return AccountType::kLoan;
  const AccountType type = findings.preamble.account_type;
  return type == AccountType::kUnknown ? findings.layout.account_type : type;
}

AccountHint account_hint(const Table& table, const Findings& findings) {
  AccountType type = account_type_named(
      table.grid.cell(findings.profile.rows.front(), table.columns.account_type));
  if (type == AccountType::kUnknown) type = stated_type(findings);
  if (type != AccountType::kUnknown)
    return type == AccountType::kCard ? AccountHint::kCard : AccountHint::kBank;
  Terms terms;
  for (const Heading& heading : table.head.headings) terms.add(heading.terms);
  const bool has_ibans =
      std::any_of(findings.profile.columns.begin(), findings.profile.columns.end(),
                  [](const ColumnProfile& values) { return values.ibans > 0; });
  if (has_ibans || terms.has_any({kBankHeading, kOtherAccount, kPayer, kPayerAccount, kBankId,
                                  kNetAmount, kTrade})) {
    return AccountHint::kBank;
  }
  // A bank account has a card too, but not on every row, and it also has a balance.
  const auto is_usually_filled = [&](Column column) {
    return column != kNoColumn &&
           2 * findings.profile.columns[column].filled > findings.profile.rows.size();
  };
  bool names_card = is_usually_filled(table.columns.card);
  for (Column column = 0; column < table.head.headings.size(); ++column) {
    names_card |= table.head.headings[column].terms.has(kCardHeading) && is_usually_filled(column);
  }
  return names_card && !is_usually_filled(table.columns.balance) ? AccountHint::kCard
                                                                 : AccountHint::kNone;
}

std::optional<Currency> first_currency(const Table& table, const Findings& findings) {
  for (const std::size_t record : findings.profile.rows) {
    if (const std::optional<Currency> currency = RowCurrencies(table).of(record)) return currency;
  }
  return findings.preamble.currency ? findings.preamble.currency : findings.layout.currency;
}

std::optional<Refusal> read_rows(const Table& table, const Findings& findings, RowReport& report,
                                 Reading& reading) {
  const NotationSources sources{findings.flags, findings.layout.conventions, findings.preamble,
                                first_currency(table, findings)};
  const auto settled = settle_notation(table, sources, reading);
  if (!settled) return settled.error();
  const Notation notation = *settled;
  auto body = read_body(table, notation, report);
  if (!body) return body.error();
  body->balances.insert(body->balances.begin(), findings.preamble.balances.begin(),
                        findings.preamble.balances.end());

  const AccountHint hint = account_hint(table, findings);
  const auto signs =
      settle_signs(table,
                   {findings.flags.inverted, findings.layout.conventions.inverted, hint,
                    stated_opening(body->balances, notation), notation.decimal_mark},
                   body->entries, report);
  if (!signs) return signs.error();
  if (!body->entries.empty()) {
    reading.loss.is_at_edge =
        report.skipped_outside(body->entries.front().record, body->entries.back().record);
  }
  reading.details.push_back({"sign", signs->text});
  if (signs->shows_card) reading.habits.emplace("--sign", "inverted");

  AccountType type = stated_type(findings);
  if (type == AccountType::kUnknown && (hint == AccountHint::kCard || signs->shows_card))
    type = AccountType::kCard;
  return add_statements(table, std::move(*body),
                        {findings.preamble, notation, sources.currency, type}, reading);
}

// Under a header with no dated row, there is either nothing at all or dates that cannot be read.
std::optional<Refusal> check_empty(const Grid& grid, const TableHead& head, RowReport& report) {
  for (std::size_t record = head.body; record < grid.size(); ++record) {
    bool has_amount = false;
    bool is_explained = false;
    for (std::size_t column = 0; column < grid.width(record); ++column) {
      const std::string_view cell = grid.cell(record, column);
      const bool is_money =
          column < head.headings.size() && head.headings[column].terms.has_any(kMovementTerms);
      has_amount |= is_money && scan_amount(cell);
      if (terms_of(cell).has(kPending)) report.leave_out(kPendingRow);
      is_explained |=
          terms_of_label(cell).has_any({kPending, kTotal, kOpening, kClosing, kBalanceLine});
    }
    if (has_amount && !is_explained) {
      return grid.refusal_at(record, "no row has a date with a day, a month and a year",
                             "Download the file again, and do not save it from a spreadsheet.");
    }
  }
  return std::nullopt;
}

// What the account's earlier files showed counts as a layout would, where no layout speaks.
void add_habits(const Answers& habits, Conventions& conventions) {
  Conventions usual;
  for (const auto& [flag, value] : habits) static_cast<void>(usual.set(flag.substr(2), value));
  if (!conventions.date_order) conventions.date_order = usual.date_order;
  if (!conventions.inverted) conventions.inverted = usual.inverted;
}

std::optional<Refusal> read_table(Grid& grid, Findings& findings, std::span<const Layout> layouts,
                                  const ReadOptions& options, Reading& reading) {
  std::optional<TableHead> head = find_head(grid);
  if (!head) {
    return Refusal{0, "it has no row with a date and an amount",
                   "Download the transactions from your bank again."};
  }
  if (head->stacks_rows) {
    return grid.refusal_at(*head->header,
                           "the header gives each transaction two rows, with other columns in each",
                           "Download the transactions as CSV or OFX instead.");
  }
  findings.head = std::move(*head);
  findings.profile = profile_columns(grid, findings.head);
  findings.preamble = read_preamble(grid, 0, findings.head.preamble_end());
  reading.layout = layout_key(findings.head, findings.profile);
  reading.details.push_back({"header", describe_header(grid, findings.head)});
  RowReport report(grid, reading, options.skip_bad_rows);
  report.leave_out(kPendingRow, findings.head.pending_above);
  if (findings.profile.rows.empty()) return check_empty(grid, findings.head, report);

  if (const Layout* layout = match_layout(layouts, grid, findings.head, findings.profile)) {
    findings.layout = *layout;
    reading.details.push_back({"bank layout", layout->name});
  }
  add_habits(options.habits, findings.layout.conventions);
  // Either sign will do, since a loan's rows are turned round later if they need it.
  if (stated_type(findings) == AccountType::kLoan) findings.layout.conventions.inverted = false;
  // The owner's word on the columns goes before ours.
  if (options.uses_built_in_layouts && findings.flags.columns.empty() &&
      findings.layout.name.empty()) {
    if (const auto service = services::find_service_table(grid)) {
      const NotationSources sources{findings.flags, findings.layout.conventions, findings.preamble};
      return services::read(grid, *service, sources, report, reading);
    }
  }
  const auto& choices =
      findings.flags.columns.empty() ? findings.layout.conventions.columns : findings.flags.columns;
  if (auto refusal = impose(choices, findings.head.headings)) return refusal;
  auto columns = assign_roles(grid, findings.head, findings.profile,
                              !findings.preamble.account_number.empty());
  if (!columns) return columns.error();
  findings.columns = std::move(*columns);
  reading.details.push_back({"columns", describe_columns(findings.columns)});
  reading.details.push_back({"amounts", findings.columns.amounts_reason});
  mend_wide_rows(grid, findings.head, findings.columns);
  return read_rows({grid, findings.head, findings.columns}, findings, report, reading);
}

}  // namespace

bool holds_table(const Grid& grid) { return find_head(grid).has_value(); }

std::optional<Refusal> read(Grid grid, const ReadOptions& options, Reading& reading) try {
  Findings findings;
  auto flags = conventions_from(options.answers);
  if (!flags) return flags.error();
  findings.flags = std::move(*flags);
  std::vector<Layout> known;
  if (options.uses_built_in_layouts) known = built_in_layouts();
  for (const LayoutFile& file : options.layouts) {
    auto layout = parse_layout(file.name, file.content);
    if (!layout) return layout.error();
    known.push_back(std::move(*layout));
  }
  return read_table(grid, findings, known, options, reading);
} catch (const Failure& overflow) {
  return Refusal{0, overflow.what(),
                 "If a column of references was taken for amounts, run again with --columns."};
}

}  // namespace ledgerveil::importers::grid
