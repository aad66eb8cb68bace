#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <span>
#include <tuple>
#include <vector>

#include "analysis/recurring.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "tools/patterns/patterns.hpp"
#include "tools/patterns/read_history.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

using analysis::Series;

constexpr std::string_view kRecurringMethod =
    "A series is a run of payments with one party whose dates fit a schedule far better than "
    "random visits would. Transfers, cash withdrawals and regular shopping are left out. Active "
    "and overdue are judged at the last day that the series' own account covers.";

constexpr int kDaysToSeeYearly = 400;

bool is_wanted(const Series& series, const json::Value& arguments) {
  const json::Value& direction = arguments["direction"];
  if (!direction.is_null() && (direction.string() == "in") != series.is_income()) return false;
  const std::string& status = arguments["status"].string();
  return status == "all" || (status == "active") == series.is_active();
}

std::vector<const Series*> wanted_series(std::span<const Series> all,
                                         const json::Value& arguments) {
  std::vector<const Series*> wanted;
  for (const Series& series : all) {
    if (is_wanted(series, arguments)) wanted.push_back(&series);
  }
  const auto key = [](const Series* one) {
    return std::tuple(!one->is_active(), one->is_income(), -one->yearly_amount(), one->latest().id);
  };
  std::sort(wanted.begin(), wanted.end(),
            [&](const Series* one, const Series* other) { return key(one) < key(other); });
  return wanted;
}

json::Array price_changes(const Series& series, Scope& scope) {
  const std::span<const analysis::PriceChange> all = series.price.changes;
  if (all.size() > limits::kListedPriceChanges) {
    scope.note(fmt::format("A series shows only its latest {} price changes.",
                           limits::kListedPriceChanges));
  }
  json::Array changes;
  for (const analysis::PriceChange& change :
       all.last(std::min(all.size(), limits::kListedPriceChanges))) {
    changes.emplace_back(
        json::Object{{"date", change.first.date.iso()},
                     {"from", scope.money(change.from)},
                     {"to", scope.money(change.first.amount)},
                     {"percent", percent_change(change.first.amount, change.from)}});
  }
  return changes;
}

json::Value series_json(const Series& series, const analysis::History& history, Scope& scope) {
  const analysis::Entry& latest = series.latest();
  return json::Object{
      {"merchant", history.merchants[latest.merchant]},
      {"direction", series.is_income() ? "in" : "out"},
      {"cadence", series.schedule.rhythm().cadence},
      {"active", series.is_active()},
      {"amount", scope.money(series.price.amount)},
      {"yearly_amount", scope.money(series.yearly_amount())},
      {"next_date", series.is_active() ? date_json(series.next_date()) : json::Value()},
      {"last_date", latest.date.iso()},
      {"category", history.categories[latest.category].name},
      {"schedule", series.schedule.in_words()},
      {"payments_per_year", series.schedule.per_year()},
      {"variable", series.price.is_variable},
      {"overdue", series.status == analysis::Status::kOverdue},
      {"first_date", series.payments.front().date.iso()},
      {"count", series.payments.size()},
      {"confidence", series.is_certain ? "high" : "low"},
      {"account", scope.accounts()[latest.account].name},
      {"last_transaction_id", latest.id},
      {"price_changes", price_changes(series, scope)},
  };
}

json::Object active_totals(std::span<const Series> all, const Scope& scope) {
  Money out;
  Money in;
  for (const Series& series : all) {
    if (!series.is_active()) continue;
    (series.is_income() ? in : out) += series.yearly_amount();
  }
  return {{"yearly_out", scope.money(out)},
          {"monthly_out", scope.money(out.divided_by(12))},
          {"yearly_in", scope.money(in)},
          {"monthly_in", scope.money(in.divided_by(12))}};
}

}  // namespace

json::Value find_recurring(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  const analysis::History history = read_history(scope);
  const analysis::Patterns patterns(history);
  const std::vector<const Series*> wanted = wanted_series(patterns.series(), arguments);

  const auto offset = static_cast<std::size_t>(arguments["offset"].integer());
  json::Array listed_series;
  for (std::size_t index = offset; index < std::min(wanted.size(), offset + limits::kListedSeries);
       ++index) {
    listed_series.push_back(series_json(*wanted[index], history, scope));
  }
  cut_to_fit(listed_series);
  const std::size_t end = offset + listed_series.size();
  if (end < wanted.size()) {
    scope.note(fmt::format("{} more are left out. Pass offset {} for the next of them.",
                           wanted.size() - end, end));
  }
  if (const int days = scope.coverage().span().length_days(); days < kDaysToSeeYearly) {
    scope.note(fmt::format(
        "The history spans {}. A series shows only after two or three payments, so the list and "
        "its totals lack any that fall due less often.",
        text::counted(days, "day")));
  }
  scope.note_skipped_rows(scope.coverage().span());
  note_lagging_accounts(scope, "A series there may have ended or changed since.");

  json::Object result = active_totals(patterns.series(), scope);
  const auto active_count =
      std::ranges::count_if(wanted, [](const Series* series) { return series->is_active(); });
  result.insert(result.begin(), {"active_count", active_count});
  result.push_back({"series", std::move(listed_series)});
  result.push_back({"total", wanted.size()});
  result.push_back({"truncated", end < wanted.size()});
  return scope.finish(std::move(result), kRecurringMethod);
}

}  // namespace ledgerveil::tools
