#include "importers/services/service_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "importers/balances.hpp"
#include "importers/grid/balances.hpp"
#include "importers/grid/ragged.hpp"
#include "importers/grid/vocabulary.hpp"
#include "importers/parts.hpp"
#include "importers/services/movements.hpp"

namespace ledgerveil::importers::services {
namespace {

grid::TableHead head_of(const ServiceTable& table) {
  grid::TableHead head;
  head.header = table.header;
  head.body = table.header + 1;
  head.width = table.grid->width(table.header);
  for (grid::Column column = 0; column < head.width; ++column) {
    head.headings.push_back(grid::read_heading(table.grid->cell(table.header, column)));
  }
  return head;
}

// Those that the grid looks at to settle the notation, and to find a row that is cut or shifted.
grid::Columns main_columns(const ServiceTable& table) {
  grid::Columns columns;
  columns.date = table.first(Role::kDate);
  columns.amounts = {{table.main_amount()}};
  if (table.has(Role::kIn)) columns.amounts.push_back({table.first(Role::kIn)});
  columns.fee = {table.first(Role::kFee)};
  columns.balance = table.first(Role::kBalance);
  columns.descriptions.assign(table.all(Role::kName).begin(), table.all(Role::kName).end());
  return columns;
}

std::string describe_roles(const ServiceTable& table) {
  std::vector<std::string> items;
  for (std::size_t role = 0; role < kRoleCount; ++role) {
    for (const grid::Column column : table.all(static_cast<Role>(role))) {
      items.push_back(fmt::format("{}={}", name_of(static_cast<Role>(role)), column + 1));
    }
  }
  return text::join(items, ",");
}

// Gathers the rows by account and currency.
class Accounts {
 public:
  Accounts(const ServiceTable& table, DecimalMark mark) : table_(table), mark_(mark) {}

  [[nodiscard]] std::size_t size() const { return accounts_.size(); }

  void add(std::size_t record, Movement movement) {
    Account& account = accounts_[{table_.cell(record, Role::kAccount), movement.currency}];
    Statement& statement = account.statement;
    statement.rows.push_back(movement.row);
    divide_last_row(statement, std::move(movement.parts));
    link_last_row(statement, movement.link);
    const std::optional<Decimal> balance = amount_in(record, Role::kBalance);
    account.entries.push_back({static_cast<std::uint32_t>(record), movement.row.date,
                               movement.row.amount, balance.value_or(Decimal()),
                               balance.has_value()});
    constexpr std::size_t kMostHolderNames = 4;
    if (!movement.holder.empty() && statement.holder_names.size() < kMostHolderNames &&
        !grid::terms_of(movement.holder).has(grid::Term::kPlaceholder)) {
      add_once(statement.holder_names, text::one_line(movement.holder));
    }
    statement.has_dollar_signs |= text::contains(table_.cell(record, Role::kAmount), "$");
  }

  // The header came again: a new page, or another download that was pasted in.
  void start_section() {
    for (auto& [key, account] : accounts_) importers::start_section(account.statement);
  }

  void take_stated_balances(std::size_t record) {
    if (const auto opening = amount_in(record, Role::kOpening); !opening_) opening_ = opening;
    if (const auto closing = amount_in(record, Role::kClosing)) closing_ = closing;
  }

  void hand_over(const grid::Preamble& preamble, Reading& reading) {
    const Service& service = table_.service;
    for (auto& [key, account] : accounts_) {
      Statement& statement = account.statement;
      statement.service = service.name;
      statement.account_type = service.trades() ? AccountType::kInvestment : AccountType::kWallet;
      statement.account_number = key.first.empty() ? preamble.account_number : number_of(key.first);
      statement.currency = key.second ? key.second : preamble.currency;
      if (!preamble.holder.empty()) add_once(statement.holder_names, preamble.holder);
      end_sections(statement);
      grid::take_section_balances(account.entries, statement);
      grid::take_running_balances(account.entries, statement);
      if (const std::optional<Period> days = span_of_rows(statement); days && size() == 1) {
        if (opening_) statement.opening = {days->from, *opening_};
        if (closing_) statement.closing = {days->to, *closing_};
      }
      reading.statements.push_back(std::move(statement));
    }
  }

 private:
  struct Account {
    Statement statement;
    std::vector<grid::Entry> entries;
  };

  [[nodiscard]] std::optional<Decimal> amount_in(std::size_t record, Role role) const {
    return table_.amount(record, role, mark_);
  }

  // A name such as "Savings" tells apart only the accounts at one service.
  [[nodiscard]] std::string number_of(std::string_view account) const {
    if (std::any_of(account.begin(), account.end(), text::is_digit)) {
      return std::string(account);
    }
    return fmt::format("{} {}", table_.service.name, account);
  }

  const ServiceTable& table_;
  DecimalMark mark_;
  std::map<std::pair<std::string_view, std::optional<Currency>>, Account> accounts_;
  std::optional<Decimal> opening_;
  std::optional<Decimal> closing_;
};

bool repeats_the_header(const ServiceTable& table, std::size_t record) {
  return std::ranges::all_of(table.all(Role::kDate), [&](grid::Column column) {
    return table.grid->cell(record, column) == table.grid->cell(table.header, column);
  });
}

// Dates follow the holder's country. Only the United States has both its time zones and its
// dollars, but a file from anywhere may be in California's time.
std::optional<DateOrder> order_by_zone(const ServiceTable& table) {
  const std::string_view zone = table.cell(table.header + 1, Role::kZone);
  const Items& american = table.service.american_zones;
  if (zone.empty()) return std::nullopt;
  std::size_t in_dollars = 0;
  for (std::size_t record = table.header + 1; record < table.grid->size(); ++record) {
    in_dollars += table.cell(record, Role::kCurrency) == "USD" ? 1 : 0;
  }
  const std::size_t rows = table.grid->size() - table.header - 1;
  if (std::find(american.begin(), american.end(), zone.substr(0, zone.find('/'))) ==
      american.end()) {
    return in_dollars < rows ? std::optional(DateOrder::kDayFirst) : std::nullopt;
  }
  return in_dollars == rows ? std::optional(DateOrder::kMonthFirst) : std::nullopt;
}

// What the service is known to do counts as a bank's layout would.
Result<grid::Notation, Refusal> notation_of(const ServiceTable& table, const grid::Table& cells,
                                            const grid::NotationSources& sources,
                                            Reading& reading) {
  grid::Conventions usual = sources.layout;
  if (table.service.date_order) usual.date_order = table.service.date_order;
  if (!usual.date_order) usual.date_order = order_by_zone(table);
  std::optional<Currency> currency = table.currency ? table.currency : table.service.currency;
  if (!currency) currency = Currency::parse(table.cell(cells.head.body, Role::kCurrency));
  return grid::settle_notation(cells, {sources.flags, usual, sources.preamble, currency}, reading);
}

}  // namespace

std::optional<Refusal> read(grid::Grid& grid, const ServiceTable& table,
                            const grid::NotationSources& sources, grid::RowReport& report,
                            Reading& reading) {
  const grid::TableHead head = head_of(table);
  const grid::Columns columns = main_columns(table);
  grid::mend_wide_rows(grid, head, columns);
  const grid::Table cells{grid, head, columns};
  if (!table.service.name.empty())
    reading.details.push_back({"service", std::string(table.service.name)});
  reading.details.push_back({"columns", describe_roles(table)});
  const auto notation = notation_of(table, cells, sources, reading);
  if (!notation) return notation.error();

  const bool is_cut = grid::is_cut_short(cells);
  const std::size_t end = table.grid->size() - (is_cut ? 1 : 0);
  MovementReader movements(table, *notation, report, reading.text);
  Accounts accounts(table, notation->decimal_mark);
  std::optional<std::pair<std::size_t, std::size_t>> span;
  for (std::size_t record = head.body; record < end && !report.refusal(); ++record) {
    if (repeats_the_header(table, record)) {
      accounts.start_section();
    } else if (const auto fault = grid::looks_like_row(grid, record)
                                      ? grid::misalignment(cells, record)
                                      : std::nullopt) {
      report.bad_row(record, std::string(*fault));
    } else {
      accounts.take_stated_balances(record);
      for (Movement& movement : movements.read(record)) {
        accounts.add(record, std::move(movement));
        span = {span ? span->first : record, record};
      }
    }
    if (accounts.size() > limits::kAccountsPerFile) {
      return table.grid->refusal_at(
          record, fmt::format("the file names more than {} accounts", limits::kAccountsPerFile),
          "Download fewer accounts at a time.");
    }
  }
  if (is_cut) report.cut_short(end);
  if (span) reading.loss.is_at_edge = report.skipped_outside(span->first, span->second);
  accounts.hand_over(sources.preamble, reading);
  return report.refusal();
}

}  // namespace ledgerveil::importers::services
