#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <limits>
#include <vector>

#include "analysis/anomaly.hpp"
#include "tools/patterns/patterns.hpp"
#include "tools/patterns/read_history.hpp"
#include "tools/patterns/wording.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

using analysis::Anomaly;
using analysis::AnomalyType;

constexpr std::string_view kAnomaliesMethod =
    "Judged on the whole history, then limited to the dates asked for. Double billing: one amount "
    "twice within four days, where that is not the custom. High bill: at least twice the median "
    "of its neighbours (1.5 times for a fixed price). Large first payment: at least ten times the "
    "median purchase, and rare in size. Missed payment: a covered due date with no "
    "payment. Category spike: a z-score against up to twelve earlier complete months. A flag is "
    "a reason to look, not proof of an error.";

std::string_view severity_name(analysis::Severity severity) {
  if (severity == analysis::Severity::kHigh) return "high";
  return severity == analysis::Severity::kMedium ? "medium" : "low";
}

json::Array rows_json(analysis::RowSpan rows, const analysis::History& history,
                      const Scope& scope) {
  json::Array listed_rows;
  for (const analysis::Entry* row : rows) {
    listed_rows.emplace_back(json::Object{{"id", row->id},
                                          {"date", row->date.iso()},
                                          {"merchant", history.merchants[row->merchant]},
                                          {"amount", scope.money(row->amount)}});
  }
  return listed_rows;
}

json::Value anomaly_json(const Anomaly& anomaly, const analysis::History& history,
                         const Scope& scope) {
  const analysis::Entry& subject = anomaly.subject();
  const bool is_spike = anomaly.type == AnomalyType::kCategorySpike;
  json::Value item =
      json::Object{{"type", name_of(anomaly.type)}, {"severity", severity_name(anomaly.severity)}};
  if (is_spike) {
    item.set("month", Month::of(anomaly.date).iso());
    item.set("spend", scope.money(anomaly.amount));
    item.set("z_score", anomaly.z_score ? json::Value(rounded(*anomaly.z_score, 2)) : nullptr);
  } else if (anomaly.type == AnomalyType::kMissedPayment) {
    item.set("expected_date", anomaly.date.iso());
  } else {
    item.set("date", anomaly.date.iso());
    item.set("amount", scope.money(-anomaly.amount));
  }
  if (!is_spike) item.set("merchant", history.merchants[subject.merchant]);
  item.set("category", history.categories[anomaly.category()].name);
  item.set("reason", reason_for(anomaly, history, scope));
  if (anomaly.type != AnomalyType::kDoubleBilling) {
    item.set("usual_amount", scope.money(anomaly.usual));
  }
  item.set("transaction_ids", ids_of(anomaly.evidence));
  if (is_spike) item.set("transactions", rows_json(anomaly.evidence, history, scope));
  return item;
}

bool falls_in(const Anomaly& anomaly, Period period) {
  if (anomaly.type != AnomalyType::kCategorySpike) return period.contains(anomaly.date);
  return period.overlaps(Month::of(anomaly.date).period());
}

}  // namespace

json::Value find_anomalies(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  const Period period = period_argument(scope, arguments, scope.coverage().span());
  const analysis::History history = read_history(scope);
  const analysis::Patterns patterns(history);
  const std::vector<Month> complete =
      scope.coverage().complete_months(std::numeric_limits<std::size_t>::max());

  std::vector<Anomaly> found = analysis::find_payment_anomalies(patterns);
  std::vector<Anomaly> spikes =
      analysis::find_category_spikes(patterns, complete, arguments["z_threshold"].number());
  std::move(spikes.begin(), spikes.end(), std::back_inserter(found));
  std::erase_if(found, [&](const Anomaly& anomaly) { return !falls_in(anomaly, period); });
  analysis::rank(found);

  const auto limit = static_cast<std::size_t>(arguments["limit"].integer());
  json::Array anomalies;
  for (std::size_t index = 0; index < std::min(limit, found.size()); ++index) {
    anomalies.push_back(anomaly_json(found[index], history, scope));
  }
  cut_to_fit(anomalies);
  const std::size_t left_out = found.size() - anomalies.size();
  if (left_out > 0) {
    scope.note(
        fmt::format("{} of lower rank left out. Narrow the dates, or raise `limit`.", left_out));
  }
  if (complete.size() < analysis::kFewestMonthsCompared) {
    scope.note(fmt::format(
        "With fewer than {} complete months, no category can be compared with its history, and "
        "few bills have a norm. Finding nothing is weak evidence.",
        analysis::kFewestMonthsCompared));
  }
  scope.note_skipped_rows(period);
  note_lagging_accounts(scope, "Nothing later there can be judged.");
  return scope.finish({{"from", period.from.iso()},
                       {"to", period.to.iso()},
                       {"anomalies", std::move(anomalies)},
                       {"total", found.size()},
                       {"truncated", left_out > 0}},
                      kAnomaliesMethod);
}

}  // namespace ledgerveil::tools
