#include "importers/grid/notation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "importers/grid/date_clues.hpp"

namespace ledgerveil::importers::grid {
namespace {

constexpr std::string_view kByLayout = "from the bank's layout";

// A typed number says nothing of the decimal mark.
void add_cells(const Table& table, Column column, std::vector<std::string_view>& cells) {
  for (std::size_t record = table.head.body; record < table.grid.size(); ++record) {
    const std::string_view cell = table.grid.cell(record, column);
    if (cell.empty() ||
        (table.grid.type(record, column) == CellType::kNumber && column != table.columns.date))
      continue;
    if (cells.empty() || cells.back() != cell) cells.push_back(cell);
  }
}

bool fits_other_dates(const Table& table, const Preamble& preamble, DateOrder order) {
  std::vector<std::string_view> cells = {preamble.from, preamble.to};
  for (const StatedBalance& balance : preamble.balances) cells.push_back(balance.date);
  for (const Column column : table.columns.other_dates) add_cells(table, column, cells);
  return std::all_of(cells.begin(), cells.end(), [&](std::string_view cell) {
    const std::optional<WrittenDate> date = scan_date(cell);
    return !date || date->in(order);
  });
}

// For amounts in which every mark has three digits after it, as 1,200 has.
void hear_decimals(std::span<const std::string_view> cells, std::optional<Currency> currency,
                   Choice<DecimalMark>& mark) {
  bool has_point = false;
  bool has_whole_number = false;
  for (const std::string_view cell : cells) {
    const std::optional<WrittenAmount> amount = scan_amount(cell);
    if (!amount) continue;
    if (amount->with(DecimalMark::kPoint).has_value() !=
        amount->with(DecimalMark::kComma).has_value())
      return;
    has_point |= text::contains(amount->digits, ".");
    has_whole_number |=
        amount->digits.find_first_of(".,") == std::string_view::npos && amount->digits != "0";
  }
  const DecimalMark written = has_point ? DecimalMark::kPoint : DecimalMark::kComma;
  const DecimalMark other = has_point ? DecimalMark::kComma : DecimalMark::kPoint;
  if (currency && currency->decimals() == 3)
    mark.hear("since the currency has three decimals", written);
  if (has_whole_number || (currency && currency->decimals() == 0))
    mark.hear("since the amounts are whole numbers", other);
}

Result<Settled<DateOrder>, Refusal> settle_date_order(const Table& table,
                                                      const NotationSources& sources) {
  std::vector<std::string_view> cells;
  add_cells(table, table.columns.date, cells);
  Choice<DateOrder> order = choose_date_order(sources.flags.date_order, cells);
  order.hear({"as the dates themselves show",
              [&](DateOrder one) { return fits_other_dates(table, sources.preamble, one); }});
  order.hear(kByLayout, sources.layout.date_order);
  if (order.is_open() && order.candidates().back() != DateOrder::kYearFirst)
    hear_date_clues(table, sources, order);
  return settle(order);
}

Result<Settled<DecimalMark>, Refusal> settle_decimal_mark(const Table& table,
                                                          const NotationSources& sources) {
  std::vector<std::string_view> cells;
  for (const AmountPart& part : table.columns.amounts) add_cells(table, part.column, cells);
  add_cells(table, table.columns.fee.column, cells);
  Choice<DecimalMark> mark = choose_decimal_mark(sources.flags.decimal_mark, cells);
  const auto has_mark = [](std::string_view cell) {
    return cell.find_first_of(".,") != std::string_view::npos && scan_amount(cell);
  };
  if (mark.is_open() || std::none_of(cells.begin(), cells.end(), has_mark)) {
    add_cells(table, table.columns.balance, cells);
    mark = choose_decimal_mark(sources.flags.decimal_mark, cells);
  }
  mark.hear(kByLayout, sources.layout.decimal_mark);
  if (mark.is_open()) hear_decimals(cells, sources.currency, mark);
  return settle(mark);
}

// Under Thai headings, 67 is 2024.
bool has_short_buddhist_years(const Table& table, DateOrder order) {
  const std::string& key = table.head.headings[table.columns.date].key;
  for (std::size_t record = table.head.body;
       key >= "\u0e00" && key < "\u0e80" && record < table.grid.size(); ++record) {
    const std::optional<Date> date = parse_date(table.grid.cell(record, table.columns.date), order);
    if (date) return date->year() < 2000 || date->year() > 2044;
  }
  return false;
}

bool has_plain_dates(const Table& table) {
  for (std::size_t record = table.head.body; record < table.grid.size(); ++record) {
    const std::optional<WrittenDate> date = scan_date(table.grid.cell(record, table.columns.date));
    if (date) return date->form == WrittenDate::Form::kPlain;
  }
  return false;
}

}  // namespace

Result<Notation, Refusal> settle_notation(const Table& table, const NotationSources& sources,
                                          Reading& reading) {
  const auto order = settle_date_order(table, sources);
  if (!order) return order.error();
  if (has_short_buddhist_years(table, order->value)) {
    return Refusal{0, "the years are of the Buddhist era and have two digits",
                   "Download the statement in English, or with years of four digits."};
  }
  const auto mark = settle_decimal_mark(table, sources);
  if (!mark) return mark.error();
  const bool is_plain = has_plain_dates(table);
  reading.details.push_back(
      {"dates", is_plain ? "written so that they have one reading"
                         : fmt::format("{}, {}", describe(order->value), order->reason)});
  reading.details.push_back(
      {"decimal mark", fmt::format("{}, {}", name_of(mark->value), mark->reason)});
  if (!is_plain) reading.habits.emplace("--date-order", name_of(order->value));
  return Notation{order->value, mark->value};
}

}  // namespace ledgerveil::importers::grid
