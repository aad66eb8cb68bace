#include "tools/patterns/wording.hpp"

#include <fmt/format.h>

#include <array>
#include <cstddef>

#include "core/text.hpp"

namespace ledgerveil::tools {
namespace {

using analysis::Anomaly;
using analysis::AnomalyType;

constexpr std::array<std::string_view, 5> kTypeNames = {
    "double_billing", "high_bill", "large_first_payment", "missed_payment", "category_spike"};

double times_usual(const Anomaly& anomaly) {
  return analysis::size_of(anomaly.amount) / analysis::size_of(anomaly.usual);
}

std::string double_billing(const Anomaly& anomaly, std::string_view merchant, const Scope& scope) {
  const int days = anomaly.date - anomaly.evidence.back()->date;
  std::string reason =
      fmt::format("{} was paid {} twice, {}", merchant, scope.spoken(anomaly.amount),
                  days == 0 ? "on one day" : text::counted(days, "day") + " apart");
  if (anomaly.series != nullptr) {
    reason += fmt::format(", though it is due {}", anomaly.series->schedule.rhythm().cadence);
  }
  return reason + (anomaly.is_refunded ? ". One was later refunded." : ".");
}

std::string_view sequel(const Anomaly& missed) {
  if (&missed.subject() != &missed.series->latest()) return "Payments resumed afterwards.";
  return missed.series->is_active() ? "Nothing has come since." : "The series seems to have ended.";
}

std::string missed_payment(const Anomaly& anomaly, std::string_view merchant, const Scope& scope) {
  const analysis::Series& series = *anomaly.series;
  return fmt::format("The {} payment of {}{} {} {}, due about {}, did not come. {}",
                     series.schedule.rhythm().cadence, series.price.is_variable ? "about " : "",
                     scope.spoken(anomaly.usual), series.is_income() ? "from" : "to", merchant,
                     anomaly.date.iso(), sequel(anomaly));
}

std::string category_spike(const Anomaly& anomaly, std::string_view category, const Scope& scope) {
  const std::string opening =
      fmt::format("Spend on {} was {} in {}", category, scope.spoken(anomaly.amount),
                  Month::of(anomaly.date).iso());
  if (!anomaly.z_score) {
    return fmt::format("{}, against {} in each of {} earlier months.", opening,
                       scope.spoken(anomaly.usual), anomaly.months_compared);
  }
  return fmt::format("{}, {:.1f} standard deviations above the mean of {} over {} earlier months.",
                     opening, *anomaly.z_score, scope.spoken(anomaly.usual),
                     anomaly.months_compared);
}

}  // namespace

std::string_view name_of(AnomalyType type) { return kTypeNames[static_cast<std::size_t>(type)]; }

std::string reason_for(const Anomaly& anomaly, const analysis::History& history,
                       const Scope& scope) {
  const std::string& merchant = history.merchants[anomaly.subject().merchant];
  switch (anomaly.type) {
    case AnomalyType::kDoubleBilling:
      return double_billing(anomaly, merchant, scope);
    case AnomalyType::kHighBill:
      return fmt::format("{} was paid {}, {:.1f} times its usual {}.", merchant,
                         scope.spoken(anomaly.amount), times_usual(anomaly),
                         scope.spoken(anomaly.usual));
    case AnomalyType::kLargeFirstPayment:
      return fmt::format("The first payment to {} was {}, {:.0f} times the median purchase of {}.",
                         merchant, scope.spoken(anomaly.amount), times_usual(anomaly),
                         scope.spoken(anomaly.usual));
    case AnomalyType::kMissedPayment:
      return missed_payment(anomaly, merchant, scope);
    case AnomalyType::kCategorySpike:
      break;
  }
  return category_spike(anomaly, history.categories[anomaly.category()].name, scope);
}

json::Array ids_of(analysis::RowSpan rows) {
  json::Array ids;
  for (const analysis::Entry* row : rows) ids.emplace_back(row->id);
  return ids;
}

}  // namespace ledgerveil::tools
