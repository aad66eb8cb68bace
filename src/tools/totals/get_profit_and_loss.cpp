#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "tools/support/arguments.hpp"
#include "tools/support/comparison.hpp"
#include "tools/support/output.hpp"
#include "tools/totals/breakdown.hpp"
#include "tools/totals/narrowing.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kProfitAndLossMethod =
    "On a cash basis, by posting date. Spend is purchases less refunds, and transfers between the "
    "owner's accounts are in neither total. `by_period` has a figure for each of `periods`, in "
    "their order. `previous` is the same days of the year before.";

constexpr std::size_t kSourcesListed = 60;
constexpr std::size_t kMostColumns = 13;
constexpr std::size_t kPeriodsChars = limits::kListChars / 2;

struct Column {
  CalendarPeriod period;
  Breakdown figures;
};

Period latest_year(const Scope& scope) {
  const Month january = scope.latest_month() - (scope.latest_month().number() - 1);
  return {january.first_day(), (january + 11).last_day()};
}

// Returns the whole, and fills in each column.
Breakdown add_up_columns(const Scope& scope, Filter filter, std::vector<Column>& columns) {
  Breakdown whole;
  for (Column& column : columns) {
    filter.period = column.period.days;
    for (Part part(scope, filter, Detail::kEverything); part.next();) {
      whole.add(part);
      column.figures.add(part);
    }
  }
  return whole;
}

json::Object with_totals(json::Object fields, const Scope& scope, const Flow& flow) {
  fields.insert(fields.end(), {{"income", scope.money(flow.income)},
                               {"spend", scope.money(flow.spend)},
                               {"net", scope.money(flow.net())}});
  return fields;
}

json::Array list_periods(Scope& scope, const std::vector<Column>& columns) {
  json::Array periods;
  for (const auto& [period, figures] : columns) {
    periods.emplace_back(with_totals({{"period", period.name}}, scope, figures.flow));
    periods.back().set("complete", period.is_complete);
  }
  std::reverse(periods.begin(), periods.end());  // So that a cut takes the oldest.
  if (const std::size_t dropped = cut_to_fit(periods, kPeriodsChars); dropped > 0) {
    scope.note(
        fmt::format("The {} oldest periods are not listed. The totals count them, and a longer "
                    "`by` shows them.",
                    dropped));
  }
  std::reverse(periods.begin(), periods.end());
  return periods;
}

json::Array with_columns(json::Array lines, std::string_view key, Tally Breakdown::*tally,
                         const Scope& scope, const std::vector<Column>& columns) {
  if (columns.size() > kMostColumns) return lines;
  for (json::Value& line : lines) {
    json::Array amounts;
    for (const Column& column : columns) {
      amounts.push_back(scope.money((column.figures.*tally).of(line[key].string()).amount));
    }
    line.set("by_period", std::move(amounts));
  }
  return lines;
}

json::Value year_earlier(Scope& scope, Filter filter, const Flow& now) {
  const Baseline baseline{year_before(scope, *filter.period), true};
  if (baseline.days.overlaps(*filter.period) || !has_data(scope, baseline.days)) return {};
  filter.period = baseline.days;
  json::Value previous;
  read_for_comparison(scope, [&] {
    const Flow then = totals_of(scope, filter);
    previous = with_totals(describe(scope, baseline), scope, then);
    previous.set("income_change", scope.money(now.income - then.income));
    previous.set("spend_change", scope.money(now.spend - then.spend));
    previous.set("net_change", scope.money(now.net() - then.net()));
    scope.note_short_comparison(baseline.days);
  });
  return previous;
}

}  // namespace

json::Value get_profit_and_loss(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  Filter filter;
  narrow_by_names(filter, scope, arguments);
  const Period period =
      period_argument(scope, arguments, days_of_tag(scope, filter).value_or(latest_year(scope)));
  filter.period = period;
  say_other_currencies(scope, filter);
  const bool is_complete = scope.note_completeness(period);

  std::vector<Column> columns;
  for (CalendarPeriod& one : calendar_periods(scope, period, arguments["by"].string())) {
    columns.push_back({std::move(one), {}});
  }
  const Breakdown whole = add_up_columns(scope, filter, columns);
  const Flow& flow = whole.flow;
  note_external_transfers(scope, flow);
  note_uncategorized(scope, flow);
  json::Array periods = list_periods(scope, columns);
  const bool is_truncated =
      periods.size() < columns.size() || whole.sources.size() > kSourcesListed;

  json::Object result =
      with_totals({{"from", period.from.iso()}, {"to", period.to.iso()}, {"complete", is_complete}},
                  scope, flow);
  result.insert(result.end(),
                {{"margin_percent", percent(flow.net(), flow.income)},
                 {"uncategorized_spend", scope.money(flow.uncategorized)},
                 {"external_transfers_out", scope.money(flow.external_out)},
                 {"external_transfers_in", scope.money(flow.external_in)},
                 {"doubtful", report_doubts(scope, flow.doubts)},
                 {"periods", std::move(periods)},
                 {"income_sources", with_columns(whole.list_sources(scope, kSourcesListed),
                                                 "merchant", &Breakdown::sources, scope, columns)},
                 {"categories", with_columns(whole.list_categories(scope, read_categories(view)),
                                             "category", &Breakdown::categories, scope, columns)},
                 {"truncated", is_truncated},
                 {"previous", year_earlier(scope, filter, flow)}});
  return scope.finish(std::move(result), kProfitAndLossMethod);
}

}  // namespace ledgerveil::tools
