#include "importers/grid/roles.hpp"

#include <algorithm>
#include <cstdlib>

#include "importers/notation/dates.hpp"

namespace ledgerveil::importers::grid {
namespace {

using enum Term;

bool holds_dates(const ColumnProfile& values) { return values.is_mostly(values.dates); }

bool holds_written_dates(const ColumnProfile& values) {
  return holds_dates(values) && values.digit_run_dates == 0;
}

bool holds_only_dates(const ColumnProfile& values) {
  return values.dates > 0 && values.dates == values.filled;
}

void choose_date_columns(ColumnPool& pool, Columns& columns) {
  std::vector<Column> dates =
      pool.headed({kPostingDate, kDate, kTransactionDate, kValueDate, kPurchaseDate},
                  [](const ColumnProfile& values) {
                    return values.is_mostly(values.dates + values.unbooked) && values.dates > 0;
                  });
  for (const Column column : pool.unknown(holds_written_dates)) dates.push_back(column);
  // A run of digits may be a reference, so it serves only where there is nothing better.
  if (dates.empty()) dates = pool.unknown(holds_only_dates);
  std::stable_partition(dates.begin(), dates.end(), [&](Column column) {
    // A few named rows may lack a date because they are pending.
    const bool may_be_pending = !pool.heading(column).terms.empty() && pool.rows() < 6;
    return may_be_pending || 2 * pool.values(column).dates > pool.rows();
  });
  for (const Column column : dates) pool.take(column);
  if (dates.empty()) return;
  columns.date = dates.front();
  columns.other_dates.assign(dates.begin() + 1, dates.end());
}

// Whether most steps between rows go back in time, in every order that fits.
std::optional<bool> runs_newest_first(const Grid& grid, const Profile& profile, Column column) {
  std::vector<std::string_view> cells;
  cells.reserve(profile.rows.size());
  for (const std::size_t row : profile.rows) cells.push_back(grid.cell(row, column));
  int rises = 0;
  for (const DateOrder order : fitting_date_orders(cells)) {
    std::optional<Date> last;
    for (const std::string_view cell : cells) {
      const std::optional<Date> date = parse_date(cell, order);
      if (date && last && date != last) rises += date > last ? 1 : -1;
      if (date) last = date;
    }
  }
  return rises == 0 ? std::nullopt : std::optional(rises < 0);
}

void choose_status_columns(ColumnPool& pool, Columns& columns) {
  columns.status = pool.take_headed({kBalanceEffect, kStatus}, [](const ColumnProfile& values) {
    return values.statuses + values.outs + values.ins > 0;
  });
  if (columns.status == kNoColumn) {
    columns.status = pool.take_first(pool.unknown(
        [](const ColumnProfile& values) { return values.is_nearly_all(values.statuses); }));
  }
  if (columns.status == kNoColumn) {
    const std::vector<Column> named = pool.headed({kStatus}, ColumnPool::is_filled);
    // "Info" may be a status or a memo, so it stays free for the text.
    if (!named.empty()) columns.status = named.front();
  }
  columns.pending_flag = pool.take_headed({kPendingFlag});
}

// Debit and credit, Af and Bij, or only CR beside the few rows that are credits.
void choose_direction_column(ColumnPool& pool, Columns& columns) {
  if (columns.form != AmountForm::kSingle) return;
  const auto holds_both = [](const ColumnProfile& values) {
    return values.outs > 0 && values.ins > 0;
  };
  const auto holds_flags = [](const ColumnProfile& values) {
    return values.filled > 0 && values.outs + values.ins == values.filled;
  };
  const auto holds_flag_words = [](const ColumnProfile& values) {
    const std::size_t flags = values.outs + values.ins;
    return flags > 0 && flags == values.filled &&
           (values.letters > 0 || values.filled < values.values.size());
  };
  const auto holds_mostly_both = [](const ColumnProfile& values) {
    return values.outs > 0 && values.ins > 0 && values.is_mostly(values.outs + values.ins);
  };
  const auto named = [&](std::initializer_list<Term> terms, ColumnPool::Test test) {
    std::vector<Column> found = pool.headed(terms, test);
    // A column that was given another role must earn this one.
    std::erase_if(found, [&](Column column) { return !test(pool.values(column)); });
    return found;
  };
  for (const std::vector<Column>& found :
       {pool.headed({kDirection}, holds_flags), named({kDirection, kType, kStatus}, holds_both),
        pool.unknown(holds_mostly_both), named({kType}, holds_flag_words),
        pool.unknown(holds_flag_words)}) {
    if (found.empty()) continue;
    columns.direction = found.front();
    if (!pool.heading(found.front()).terms.has(kType)) pool.take(found.front());
    return;
  }
}

// The nearest to the amount, since a file may also give the currency of a foreign purchase.
void choose_currency_column(ColumnPool& pool, Columns& columns) {
  // Under its heading, a column with odd cells is still the currency, and their rows are bad rows.
  const auto holds_some = [](const ColumnProfile& values) { return values.currencies > 0; };
  columns.currency = pool.take_headed({kBookedCurrency}, holds_some);
  if (columns.currency != kNoColumn) return;
  std::vector<Column> found = pool.headed({kCurrency}, holds_some);
  if (found.empty())
    found = pool.unknown([](const ColumnProfile& values) {
      return values.is_nearly_all(values.currencies) ||
             (values.currencies > 1 && values.currencies + 1 == values.filled);
    });
  const auto distance = [](Column from, Column to) {
    return to > from ? 2 * (to - from) - 1 : 2 * (from - to);
  };
  const Column amount = columns.amounts.front().column;
  const auto holds_numbers = [](const ColumnProfile& values) { return values.numbers > 0; };
  std::vector<Column> foreign;
  if (pool.headed({kForeign}, holds_some).empty()) {
    foreign = pool.heading(amount).terms.has(kBookedAmount)
                  ? pool.headed({kForeign, kGrossAmount, kAmount}, holds_numbers)
                  : pool.headed({kForeign}, holds_numbers);
  }
  for (const Column column : found) {
    pool.take(column);
    const bool is_foreign = std::any_of(foreign.begin(), foreign.end(), [&](Column other) {
      return distance(other, column) < distance(amount, column) && !pool.heading(column).is_given;
    });
    if (is_foreign || 2 * pool.values(column).filled <= pool.rows()) continue;
    if (columns.currency == kNoColumn ||
        distance(amount, column) < distance(amount, columns.currency)) {
      columns.currency = column;
    }
  }
}

}  // namespace

Result<Columns, Refusal> assign_roles(const Grid& grid, const TableHead& head,
                                      const Profile& profile, bool knows_own_account) {
  constexpr std::string_view kRemedy =
      "Run again with --columns, such as --columns date=1,description=2,amount=4 or "
      "--columns date=1,debit=3,credit=4.";
  ColumnPool pool(head.headings, profile);
  Columns columns;
  choose_date_columns(pool, columns);
  if (columns.date == kNoColumn) {
    return Refusal{0, "no column holds dates with a day, a month and a year", std::string(kRemedy)};
  }
  if (!choose_money_columns(pool, runs_newest_first(grid, profile, columns.date), columns)) {
    return Refusal{0, "nothing in the file settles which column holds the amounts",
                   std::string(kRemedy)};
  }
  choose_direction_column(pool, columns);
  choose_status_columns(pool, columns);
  choose_currency_column(pool, columns);
  choose_account_columns(pool, knows_own_account, columns);
  choose_text_columns(pool, columns);
  return columns;
}

}  // namespace ledgerveil::importers::grid
