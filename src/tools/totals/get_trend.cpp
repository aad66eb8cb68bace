#include <cmath>
#include <map>

#include "analysis/statistics.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/flows.hpp"
#include "tools/support/output.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kTrendMethod =
    "Least squares over complete months, each at its place in the calendar. The slope is the "
    "change per month. The fit is high from an R² of 0.7 and medium from 0.4. A month is compared "
    "with the one before, or with a year before, only if that is complete too.";

constexpr std::size_t kFewestMonths = 3;
constexpr double kHighFit = 0.7;
constexpr double kMediumFit = 0.4;

// The measure in each complete month, read once and only when it is asked for.
class MonthlyValues {
 public:
  MonthlyValues(const Scope& scope, std::string measure, std::optional<std::string> category)
      : scope_(&scope), measure_(std::move(measure)), category_(std::move(category)) {}

  std::optional<Money> at(Month month) {
    if (!scope_->coverage().is_complete(month)) return std::nullopt;
    const Flow& flow = flow_in(month);
    if (measure_ == "income") return flow.income;
    return measure_ == "spend" ? flow.spend : flow.net();
  }

  const Flow& flow_in(Month month) {
    const auto [place, is_new] = flows_.try_emplace(month);
    if (is_new) place->second = flow_of(*scope_, {.period = month.period(), .category = category_});
    return place->second;
  }

 private:
  const Scope* scope_;
  std::string measure_;
  std::optional<std::string> category_;
  std::map<Month, Flow> flows_;
};

json::Value point(const Scope& scope, MonthlyValues& series, Month month) {
  const Money amount = series.at(month).value();
  const std::optional<Money> month_before = series.at(month - 1);
  const std::optional<Money> year_before = series.at(month - 12);
  return json::Object{
      {"month", month.iso()},
      {"amount", scope.money(amount)},
      {"change", month_before ? scope.money(amount - *month_before) : json::Value()},
      {"change_percent", percent_change(amount, month_before)},
      {"year_before", scope.money(year_before)},
      {"year_change_percent", percent_change(amount, year_before)}};
}

struct Fit {
  std::optional<Money> slope;
  std::optional<double> r_squared;
  std::optional<std::string_view> label;
  std::optional<std::string_view> direction;
};

Fit fit_line(Scope& scope, MonthlyValues& series, const std::vector<Month>& months) {
  if (months.size() < kFewestMonths) {
    scope.note("A trend needs three complete months, so there is no slope. Import more history.");
    return {};
  }
  std::vector<double> places;
  std::vector<double> amounts;
  for (const Month month : months) {
    places.push_back(month - months.front());
    amounts.push_back(static_cast<double>(series.at(month).value().minor()));
  }
  const analysis::Line line = analysis::least_squares(places, amounts);
  const Money slope = Money::from_minor(static_cast<std::int64_t>(std::llround(line.slope)));
  // The label follows the figure that is shown, so that 0.7 is never called medium.
  Fit fit{slope, rounded(line.r_squared, 4), "low", "flat"};
  if (!slope.is_zero()) fit.direction = slope.is_in() ? "rising" : "falling";
  if (fit.r_squared >= kMediumFit) {
    fit.label = fit.r_squared >= kHighFit ? "high" : "medium";
  } else if (analysis::standard_deviation(amounts) == 0) {
    scope.note("Every month is the same, so there is no variation for a line to explain.");
  } else {
    scope.note("The fit is low: the months vary too much for the slope to be called a trend.");
  }
  return fit;
}

}  // namespace

json::Value get_trend(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  const std::optional<std::string> category = category_argument(scope, arguments);
  if (category == Category::kTransfer) {
    throw Failure("Transfers are neither income nor spend. Use search_transactions to list them.");
  }
  const std::string measure =
      category == Category::kIncome ? "income" : arguments["measure"].string();
  const std::vector<Month> months = months_argument(scope, arguments);

  MonthlyValues series(scope, measure, category);
  json::Array points;
  Money total;
  Flow all;
  Flow every_category;
  for (const Month month : months) {
    points.push_back(point(scope, series, month));
    total += series.at(month).value();
    all += series.flow_in(month);
    if (category) every_category += flow_of(scope, {.period = month.period()});
  }
  note_external_transfers(scope, all);
  if (measure == "income") all.doubts.spend.clear();
  if (measure == "spend") all.doubts.income.clear();
  if (measure != "income" && category != Category::kUncategorized) {
    note_uncategorized_beside(scope, every_category);
  }
  const Fit fit = fit_line(scope, series, months);
  const auto count = static_cast<std::int64_t>(months.size());

  return scope.finish(
      {{"measure", measure},
       {"category", category},
       {"slope", scope.money(fit.slope)},
       {"r_squared", fit.r_squared},
       {"fit", fit.label},
       {"direction", fit.direction},
       {"total", count > 0 ? scope.money(total) : json::Value()},
       {"average", count > 0 ? scope.money(total.divided_by(count)) : json::Value()},
       {"uncategorized_spend", scope.money((category ? every_category : all).uncategorized)},
       {"doubtful", report_doubts(scope, all.doubts)},
       {"months", std::move(points)}},
      kTrendMethod);
}

}  // namespace ledgerveil::tools
