#include "importers/grid/statements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/balances.hpp"
#include "importers/grid/balances.hpp"
#include "importers/grid/currencies.hpp"
#include "importers/grid/loans.hpp"
#include "importers/grid/profile.hpp"
#include "importers/grid/row_text.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/parts.hpp"
#include "importers/services/bank_types.hpp"

namespace ledgerveil::importers::grid {
namespace {

struct Group {
  std::string_view account;
  std::optional<Currency> currency;
  std::vector<Entry> entries;
};

// A symbol that never changes, or none at all, need not be read on every row.
bool may_split(const Table& table, const Body& body) {
  const Columns& columns = table.columns;
  if (columns.account != kNoColumn || columns.currency != kNoColumn ||
      !body.account_changes.empty())
    return true;
  return std::any_of(columns.amounts.begin(), columns.amounts.end(), [&](AmountPart part) {
    return table.head.headings[part.column].currency ||
           std::any_of(body.entries.begin(), body.entries.end(), [&](const Entry& entry) {
             const std::string_view cell = table.grid.cell(entry.record, part.column);
             return std::any_of(cell.begin(), cell.end(),
                                [](char c) { return text::is_letter(c) || !text::is_ascii(c); });
           });
  });
}

// A blank account is that of the row above, and a blank currency the account's first.
Result<std::vector<Group>, Refusal> group_entries(const Table& table, Body& body,
                                                  const StatementDefaults& defaults) {
  std::string_view account = defaults.preamble.account_number;
  std::vector<Group> groups;
  if (!may_split(table, body)) {
    groups.push_back({account, defaults.currency, std::move(body.entries)});
    return groups;
  }
  std::map<std::pair<std::string_view, std::optional<Currency>>, std::size_t> places;
  RowCurrencies currencies(table);
  auto change = body.account_changes.begin();
  for (const Entry& entry : body.entries) {
    for (; change != body.account_changes.end() && change->record < entry.record; ++change)
      account = change->number;
    if (const auto cell = table.grid.cell(entry.record, table.columns.account); !cell.empty())
      account = cell;
    std::optional<Currency> currency = currencies.of(entry.record);
    if (!currency) currency = defaults.currency;
    const auto [place, is_new] = places.try_emplace({account, currency}, groups.size());
    if (is_new && groups.size() == limits::kAccountsPerFile) {
      return table.grid.refusal_at(
          entry.record,
          fmt::format("the file names more than {} accounts", limits::kAccountsPerFile),
          fmt::format("If column {0} is not your account, run again with --columns skip={0}.",
                      table.columns.account + 1));
    }
    if (is_new) groups.push_back({account, currency, {}});
    groups[place->second].entries.push_back(entry);
  }
  body.entries = {};
  body.entries.shrink_to_fit();
  return groups;
}

// One card's number stands for its account. Several are cards of one account, whose own is unknown.
std::string_view only_card(const Table& table, std::span<const Entry> entries) {
  std::string_view card;
  for (const Entry& entry : entries) {
    const std::string_view cell = table.grid.cell(entry.record, table.columns.card);
    if (!card.empty() && !cell.empty() && cell != card) return {};
    if (!cell.empty()) card = cell;
  }
  return card;
}

std::optional<Period> stated_period(const StatementDefaults& defaults,
                                    std::span<const Entry> entries) {
  const std::optional<Date> from = parse_date(defaults.preamble.from, defaults.notation.date_order);
  const std::optional<Date> to = parse_date(defaults.preamble.to, defaults.notation.date_order);
  if (!from || !to) return std::nullopt;
  const Period period{*from, *to};
  const auto is_inside = [&](const Entry& entry) { return period.contains(entry.date); };
  return std::all_of(entries.begin(), entries.end(), is_inside) ? std::optional(period)
                                                                : std::nullopt;
}

// Those of the headings' language that have room for the amounts' decimals.
std::vector<Currency> likely_currencies(const Table& table, std::span<const Entry> entries) {
  std::vector<std::string_view> keys;
  keys.reserve(table.head.headings.size());
  for (const Heading& heading : table.head.headings) keys.push_back(heading.phrase);
  std::vector<Currency> currencies = currencies_of_language(keys);
  std::erase_if(currencies, [&](Currency currency) {
    return std::ranges::any_of(entries,
                               [&](const Entry& entry) { return !entry.amount.fits(currency); });
  });
  return currencies;
}

Statement describe_account(const Table& table, const Group& group,
                           const StatementDefaults& defaults, bool has_siblings) {
  const auto first_cell = [&](Column column) {
    return table.grid.cell(group.entries.front().record, column);
  };
  Statement statement;
  statement.currency = group.currency;
  if (!group.currency) statement.likely_currencies = likely_currencies(table, group.entries);
  statement.has_dollar_signs =
      std::any_of(table.columns.amounts.begin(), table.columns.amounts.end(),
                  [&](AmountPart part) { return text::contains(first_cell(part.column), "$"); });
  statement.period = stated_period(defaults, group.entries);
  statement.account_type = account_type_named(first_cell(table.columns.account_type));
  if (statement.account_type == AccountType::kUnknown)
    statement.account_type = defaults.account_type;
  statement.bank_id = table.columns.bank_id == kNoColumn ? defaults.preamble.bank_id
                                                         : first_cell(table.columns.bank_id);

  // A name such as "Checking" tells the file's accounts apart, but not one bank's from another's.
  std::string_view number = group.account;
  if (!has_siblings && std::none_of(number.begin(), number.end(), text::is_digit)) {
    number = defaults.preamble.account_number;
  }
  if (number.empty() && statement.account_type == AccountType::kCard)
    number = only_card(table, group.entries);
  statement.account_number = number;
  return statement;
}

std::uint8_t days_to_post(const Table& table, const Entry& entry, DateOrder order) {
  for (const Column column : table.columns.other_dates) {
    if (!table.head.headings[column].terms.has_any(
            {Term::kTransactionDate, Term::kPurchaseDate, Term::kDate}))
      continue;
    const std::optional<Date> bought = parse_date(table.grid.cell(entry.record, column), order);
    const int days = bought ? entry.date - *bought : 0;
    return days >= 0 && days <= UINT8_MAX ? static_cast<std::uint8_t>(days) : 0;
  }
  return 0;
}

std::string describe_balances(const Chain& chain, const Reading& reading) {
  const bool has_closing =
      std::any_of(reading.statements.begin(), reading.statements.end(),
                  [](const Statement& statement) { return statement.closing.has_value(); });
  if (chain.links == 0) return has_closing ? "as the file states them" : "none in the file";
  return fmt::format("the running balance follows the amounts in {} of {}{}", chain.held,
                     text::counted(chain.links, "step"), has_closing ? "" : ", so it is not used");
}

}  // namespace

std::optional<Refusal> add_statements(const Table& table, Body body,
                                      const StatementDefaults& defaults, Reading& reading) {
  if (body.entries.empty()) return std::nullopt;
  RowText text(table, body.entries, reading.text);
  auto groups = group_entries(table, body, defaults);
  if (!groups) return groups.error();
  const bool has_several = std::any_of(groups->begin(), groups->end(), [&](const Group& group) {
    return group.account != groups->front().account;
  });
  services::BankTypes types;
  Chain total;
  for (Group& group : *groups) {
    Statement statement = describe_account(table, group, defaults, has_several);
    statement.holder_names = text.holders_in(group.entries);
    if (const std::string& holder = defaults.preamble.holder;
        !holder.empty() &&
        std::count(statement.holder_names.begin(), statement.holder_names.end(), holder) == 0) {
      statement.holder_names.push_back(holder);
    }
    statement.rows.reserve(group.entries.size());
    auto header = body.later_headers.begin();
    for (const Entry& entry : group.entries) {
      for (; header != body.later_headers.end() && *header < entry.record; ++header)
        start_section(statement);
      Row row = text.row_of(entry);
      row.days_to_post = days_to_post(table, entry, defaults.notation.date_order);
      row.activity = types.activity_of(row);
      statement.rows.push_back(row);
      const auto [column, is_subtracted] = table.columns.fee;
      if (const auto fee = table.grid.amount(entry.record, column, defaults.notation.decimal_mark))
        add_fee_to_last_row(statement, is_subtracted ? -*fee : *fee);
    }
    end_sections(statement);
    take_section_balances(group.entries, statement);
    const Chain chain = take_running_balances(group.entries, statement);
    total.links += chain.links;
    total.held += chain.held;
    if (groups->size() == 1) take_stated_balances(body.balances, defaults.notation, statement);
    if (statement.account_type == AccountType::kLoan) settle_loan(group.entries, statement);
    reading.statements.push_back(std::move(statement));
  }
  reading.details.push_back({"balances", describe_balances(total, reading)});
  return std::nullopt;
}

}  // namespace ledgerveil::importers::grid
