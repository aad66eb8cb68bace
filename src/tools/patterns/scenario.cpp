#include "tools/patterns/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/lists.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/merchants.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

analysis::AddedAmount added_amount(const Scope& scope, const json::Value& change, Period ahead) {
  analysis::AddedAmount added{.amount = decimal_argument(scope, change["amount"], "what_if"),
                              .is_monthly = change["every"] == "month"};
  const std::optional<Period> start = days_argument(change, "from");
  const Date first_whole_month = (Month::of(ahead.from - 1) + 1).first_day();
  added.first = start ? start->from : added.is_monthly ? first_whole_month : ahead.from;
  // "This month" means what is left of it.
  if (start && start->contains(ahead.from) && !added.is_monthly) added.first = ahead.from;
  if (added.first > ahead.to || (!added.is_monthly && added.first < ahead.from)) {
    throw Failure(fmt::format(
        "A change in `what_if` falls outside the forecast, which runs from {} to {}. Date it "
        "within that, or raise `months`.",
        ahead.from.iso(), ahead.to.iso()));
  }
  return added;
}

void cancel(Scope& scope, const std::string& name, const analysis::Patterns& patterns,
            analysis::Scenario& scenario) {
  const std::vector<std::string>& merchants = patterns.history().merchants;
  std::vector<std::string> active;
  for (const analysis::Series& series : patterns.series()) {
    if (series.is_active()) add_once(active, merchants[series.latest().merchant]);
  }
  const std::vector<std::string> named = merchants_named(scope, name, active);
  if (named.empty()) {
    throw Failure(fmt::format(
        "A name in `without` has no active recurring payments. {} For other spending, give the "
        "saving in `what_if`.",
        active.empty() ? "No merchant has." : fmt::format("These have: {}.", listed(active))));
  }
  for (const std::string& merchant : named) {
    scenario.cancelled.insert(
        static_cast<std::uint32_t>(std::ranges::find(merchants, merchant) - merchants.begin()));
  }
}

}  // namespace

analysis::Scenario scenario_for(Scope& scope, const json::Value& arguments,
                                const analysis::Patterns& patterns, Period ahead) {
  analysis::Scenario scenario;
  if (const json::Value& changes = arguments["what_if"]; !changes.is_null()) {
    for (const json::Value& change : changes.array()) {
      scenario.added.push_back(added_amount(scope, change, ahead));
    }
  }
  if (const json::Value& names = arguments["without"]; !names.is_null()) {
    for (const json::Value& name : names.array()) cancel(scope, name.string(), patterns, scenario);
  }
  return scenario;
}

}  // namespace ledgerveil::tools
