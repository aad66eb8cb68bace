#include "importers/grid/notation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "importers/grid/date_clues.hpp"

namespace ledgerveil::importers::grid {
namespace {

constexpr std::string_view kByLayout = "from the bank's layout";

void add_cells(const Table& table, Column column, std::vector<std::string_view>& cells) {
  for (std::size_t record = table.head.body; record < table.grid.size(); ++record) {
    const std::string_view cell = table.grid.cell(record, column);
    if (!cell.empty() && (cells.empty() || cells.back() != cell)) cells.push_back(cell);
  }
}

// Those of `orders` that also fit `cells`, if any does.
void narrow(std::vector<DateOrder>& orders, std::span<const std::string_view> cells) {
  std::vector<DateOrder> fitting = orders;
  std::erase_if(fitting, [&](DateOrder order) {
    return std::any_of(cells.begin(), cells.end(), [&](std::string_view cell) {
      const std::optional<WrittenDate> date = scan_date(cell);
      return date && !date->in(order);
    });
  });
  if (!fitting.empty()) orders = fitting;
}

Refusal open_date_order(std::span<const DateOrder> orders) {
  std::vector<std::string_view> readings;
  std::vector<std::string> flags;
  for (const DateOrder order : orders) {
    readings.push_back(describe(order));
    flags.push_back(fmt::format("--date-order {}", name_of(order)));
  }
  return {0,
          fmt::format("every date can be read as {}, and nothing else in the file settles it",
                      text::join(readings, " or as ")),
          fmt::format("Run again with {}.", text::join(flags, " or "))};
}

// Every amount with a mark has three digits after it, as 1,200 has.
std::optional<Settled<DecimalMark>> mark_by_clues(std::span<const std::string_view> cells,
                                                  std::optional<Currency> currency) {
  bool has_point = false;
  bool has_whole_number = false;
  for (const std::string_view cell : cells) {
    const std::optional<WrittenAmount> amount = scan_amount(cell);
    if (!amount) continue;
    has_point |= text::contains(amount->digits, ".");
    has_whole_number |=
        amount->digits.find_first_of(".,") == std::string_view::npos && amount->digits != "0";
  }
  const DecimalMark written = has_point ? DecimalMark::kPoint : DecimalMark::kComma;
  const DecimalMark other = has_point ? DecimalMark::kComma : DecimalMark::kPoint;
  if (currency && currency->decimals() == 3) {
    return Settled<DecimalMark>{written, "since the currency has three decimals"};
  }
  if (has_whole_number || (currency && currency->decimals() == 0)) {
    return Settled<DecimalMark>{other, "since the amounts are whole numbers"};
  }
  return std::nullopt;
}

}  // namespace

Result<Settled<DateOrder>, Refusal> settle_date_order(const Table& table,
                                                      const NotationSources& sources) {
  using Found = Settled<DateOrder>;
  if (sources.flags.date_order) return Found{*sources.flags.date_order, "from --date-order"};
  std::vector<std::string_view> cells;
  add_cells(table, table.columns.date, cells);
  std::vector<DateOrder> orders = fitting_date_orders(cells);
  if (orders.empty()) orders = {DateOrder::kYearFirst};
  if (orders.size() > 1) {
    cells = {sources.preamble.from, sources.preamble.to};
    for (const StatedBalance& balance : sources.preamble.balances) cells.push_back(balance.date);
    for (const Column column : table.columns.other_dates) add_cells(table, column, cells);
    narrow(orders, cells);
  }
  if (orders.size() == 1) return Found{orders.front(), "as the dates themselves show"};
  if (std::find(orders.begin(), orders.end(), sources.layout.date_order) != orders.end()) {
    return Found{*sources.layout.date_order, std::string(kByLayout)};
  }
  if (orders.back() != DateOrder::kYearFirst) {
    if (std::optional<Found> found = order_by_clues(table, sources)) return *std::move(found);
  }
  return open_date_order(orders);
}

Result<Settled<DecimalMark>, Refusal> settle_decimal_mark(const Table& table,
                                                          const NotationSources& sources) {
  using Found = Settled<DecimalMark>;
  if (sources.flags.decimal_mark) return Found{*sources.flags.decimal_mark, "from --decimal"};
  std::vector<std::string_view> cells;
  for (const AmountPart& part : table.columns.amounts) add_cells(table, part.column, cells);
  add_cells(table, table.columns.fee.column, cells);
  std::vector<DecimalMark> marks = fitting_decimal_marks(cells);
  const auto has_mark = [](std::string_view cell) {
    return cell.find_first_of(".,") != std::string_view::npos;
  };
  if (marks.size() != 1 || std::none_of(cells.begin(), cells.end(), has_mark)) {
    add_cells(table, table.columns.balance, cells);
    marks = fitting_decimal_marks(cells);
  }
  if (marks.size() < 2) {
    return Found{marks.empty() ? DecimalMark::kPoint : marks.front(),
                 "as the amounts themselves show"};
  }
  if (sources.layout.decimal_mark)
    return Found{*sources.layout.decimal_mark, std::string(kByLayout)};
  const bool is_mixed = std::any_of(cells.begin(), cells.end(), [](std::string_view cell) {
    return parse_amount(cell, DecimalMark::kPoint).has_value() !=
           parse_amount(cell, DecimalMark::kComma).has_value();
  });
  if (auto found = is_mixed ? std::nullopt : mark_by_clues(cells, sources.currency))
    return *std::move(found);
  return Refusal{0, "the amounts fit a decimal point as well as a decimal comma",
                 "Run again with --decimal point or --decimal comma."};
}

}  // namespace ledgerveil::importers::grid
