#include "importers/csv/ecb_rates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/csv/delimiter.hpp"
#include "importers/csv/split.hpp"
#include "importers/notation/dates.hpp"
#include "importers/text/decode.hpp"
#include "importers/zip.hpp"

namespace ledgerveil::importers::csv {
namespace {

constexpr const char* kUseTheDownload =
    "Give eurofxref-hist.zip, or the CSV file in it, as the European Central Bank publishes it.";

struct RateColumn {
  std::size_t index = 0;
  Currency currency;
};

struct RateTable {
  std::vector<RateColumn> columns;
  std::vector<std::size_t> records;  // Those below the header that hold anything.
};

RateTable find_rate_table(const grid::Grid& grid, Currency euro) {
  RateTable table;
  for (std::size_t record = 0; record < grid.size(); ++record) {
    if (!table.columns.empty()) {
      if (grid.filled_cells(record) > 0) table.records.push_back(record);
    } else if (text::equal_ignoring_case(grid.cell(record, 0), "Date")) {
      for (std::size_t column = 1; column < grid.width(record); ++column) {
        const std::optional<Currency> currency = Currency::parse(grid.cell(record, column));
        if (currency && currency != euro) table.columns.push_back({column, *currency});
      }
    }
  }
  return table;
}

Refusal no_rates() {
  return {0, "it has no rates under a header of Date and currency codes", kUseTheDownload};
}

bool is_blank(std::string_view cell) {
  return cell.empty() || cell == "-" || text::equal_ignoring_case(cell, "N/A");
}

// A point is the decimal mark if any rate has one, so that 1,234 is not read as a small rate there.
bool has_decimal_points(const grid::Grid& grid, const RateTable& table) {
  return std::ranges::any_of(table.records, [&](std::size_t record) {
    return std::ranges::any_of(table.columns, [&](const RateColumn& column) {
      return text::contains(grid.cell(record, column.index), ".");
    });
  });
}

Result<std::vector<DatedRate>, Refusal> read_rate_table(const grid::Grid& grid) {
  const Currency euro = Currency::parse("EUR").value();
  const RateTable table = find_rate_table(grid, euro);
  if (table.records.empty()) return no_rates();
  std::vector<std::string_view> dates;
  dates.reserve(table.records.size());
  for (const std::size_t record : table.records) dates.push_back(grid.cell(record, 0));
  const std::vector<DateOrder> orders = fitting_date_orders(dates);
  if (orders.size() > 1) {
    return Refusal{0, "its dates fit both day/month and month/day", kUseTheDownload};
  }

  const bool has_points = has_decimal_points(grid, table);
  std::vector<DatedRate> rates;
  for (const std::size_t record : table.records) {
    const auto date = orders.empty() ? std::nullopt : parse_date(grid.cell(record, 0), orders[0]);
    if (!date) return grid.refusal_at(record, "the first cell is not a date", kUseTheDownload);
    for (const auto& [column, currency] : table.columns) {
      std::string cell(grid.cell(record, column));
      if (is_blank(cell)) continue;
      if (!has_points) std::ranges::replace(cell, ',', '.');
      const std::optional<Rate> rate = Rate::parse(cell);
      if (!rate) {
        return grid.refusal_at(
            record,
            fmt::format("the rate for {} is not a number above zero of at most {} digits",
                        currency.code(), limits::kRateDigits),
            kUseTheDownload);
      }
      rates.push_back({euro, currency, *date, *rate});
    }
  }
  if (rates.empty()) return no_rates();
  std::ranges::stable_sort(rates, [](const DatedRate& one, const DatedRate& other) {
    return std::tie(one.quote, one.date) < std::tie(other.quote, other.date);
  });
  return rates;
}

}  // namespace

Result<std::vector<DatedRate>, Refusal> read_ecb_rates(std::string bytes) {
  if (is_archive(bytes)) {
    Result<std::vector<ArchiveMember>, Refusal> members = unpack(bytes);
    if (!members) return members.error();
    if (members->size() != 1) return Refusal{0, "the zip does not hold one file", kUseTheDownload};
    bytes = std::move(members->front().bytes);
  }
  const Result<Decoded, Refusal> decoded = decode(std::move(bytes), "");
  if (!decoded) return Refusal{0, decoded.error().cause, kUseTheDownload};
  TextArena arena;
  const Result<grid::Grid, Refusal> grid =
      split(decoded->text, find_delimiter(decoded->text), arena);
  if (!grid) return grid.error();
  if (grid->delimiting().ends_inside_quotes) return Refusal{0, "it is cut short", kUseTheDownload};
  return read_rate_table(*grid);
}

}  // namespace ledgerveil::importers::csv
