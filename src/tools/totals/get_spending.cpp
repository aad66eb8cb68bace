#include <fmt/format.h>

#include <algorithm>

#include "tools/support/arguments.hpp"
#include "tools/support/comparison.hpp"
#include "tools/support/flows.hpp"
#include "tools/support/output.hpp"
#include "tools/totals/narrowing.hpp"
#include "tools/totals/tally.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kSpendingMethod =
    "Spend is purchases less refunds, by posting date, without transfers. The previous period is "
    "as long as this one, and stops at the same point if this one is still running; a running year "
    "is set against the same days of the year before. The monthly average is of the complete "
    "months that lie wholly in the range.";

constexpr std::size_t kExplainingMerchants = 8;

struct Spending {
  Flow flow;
  Tally groups;
  Tally merchants;
  Tally months;

  [[nodiscard]] Money total() const { return flow.spend; }
};

std::string group_of(const Scope& scope, const Part& part, std::string_view group_by) {
  if (group_by == "merchant") return std::string(part.merchant());
  if (group_by == "account") return std::string(scope.account_name(part.account()));
  if (group_by == "month" || group_by == "year") return calendar_name(part.month(), group_by);
  if (group_by == "category" || part.subcategory().empty()) return std::string(part.category());
  return fmt::format("{}/{}", part.category(), part.subcategory());
}

Spending add_up(const Scope& scope, const Filter& filter, std::string_view group_by) {
  Spending spending;
  for (Part part(scope, filter, Detail::kEverything); part.next();) {
    const Money spend = -part.amount();
    spending.flow.add(part);
    spending.groups.add(group_of(scope, part, group_by), spend, part.transaction());
    spending.merchants.add(part.merchant(), spend);
    spending.months.add(part.month(), spend);
  }
  return spending;
}

Filter over(Period period, Filter filter) {
  filter.period = period;
  return filter;
}

json::Array explain_change(const Scope& scope, const Tally& now, const Tally& then) {
  Tally changes = now;
  for (const auto& [name, sum] : then.by_name()) changes.add(name, -sum.amount);
  std::vector<Tally::Line> lines = changes.ranked(changes.size());
  std::stable_sort(lines.begin(), lines.end(), [](const auto& left, const auto& right) {
    return left.amount.abs() > right.amount.abs();
  });
  json::Array merchants;
  for (const Tally::Line& line : lines) {
    if (line.amount.is_zero() || merchants.size() == kExplainingMerchants) break;
    merchants.emplace_back(json::Object{{"merchant", line.name},
                                        {"spend", scope.money(now.of(line.name).amount)},
                                        {"previous_spend", scope.money(then.of(line.name).amount)},
                                        {"change", scope.money(line.amount)}});
  }
  return merchants;
}

json::Value compare(Scope& scope, const Baseline& baseline, const Spending& now,
                    const Spending& then) {
  json::Value previous = describe(scope, baseline);
  if (previous["complete"] == false) {
    scope.note("The previous period is not complete, so compare it with care.");
  }
  scope.note_short_comparison(baseline.days);
  previous.set("spend", scope.money(then.total()));
  previous.set("change", scope.money(now.total() - then.total()));
  previous.set("change_percent", percent_change(now.total(), then.total()));
  return previous;
}

json::Value group(const Scope& scope, const Tally::Line& line, Money whole) {
  return json::Object{{"name", line.name},
                      {"spend", scope.money(line.amount)},
                      {"share_percent", percent(line.amount, whole)},
                      {"count", line.count}};
}

json::Array largest_groups(const Scope& scope, const Spending& now,
                           const std::optional<Spending>& then) {
  json::Array groups;
  for (const Tally::Line& line : now.groups.ranked(now.groups.size())) {
    groups.push_back(group(scope, line, now.total()));
    if (then) groups.back().set("previous_spend", scope.money(then->groups.of(line.name).amount));
  }
  return groups;
}

// Beside whole years, a running one would look low.
void add_same_days_before(Scope& scope, const Filter& filter, const CalendarPeriod& year,
                          json::Value& year_group) {
  const Period days = year_before(scope, year.days);
  if (year.is_complete || year.days.to < data_span(scope).to || !has_data(scope, days)) return;
  read_for_comparison(scope, [&] {
    const Money then = totals_of(scope, over(days, filter)).spend;
    year_group.set("previous_spend", scope.money(then));
    scope.note(fmt::format(
        "{} is still running. Compare it with the same days of the year before, {}: {}.", year.name,
        spoken_period(days), scope.spoken(then)));
  });
}

// Latest first, so that a cut takes the oldest. One that is covered but has no spending is zero.
json::Array calendar_groups(Scope& scope, const Filter& filter, const Spending& now,
                            std::string_view unit) {
  json::Array groups;
  for (const CalendarPeriod& period : calendar_periods(scope, *filter.period, unit)) {
    const Tally::Sum sum = now.groups.of(period.name);
    groups.push_back(group(scope, {period.name, sum.amount, sum.count}, now.total()));
    groups.back().set("complete", period.is_complete);
    if (unit == "year") add_same_days_before(scope, filter, period, groups.back());
  }
  std::reverse(groups.begin(), groups.end());
  return groups;
}

struct Listing {
  json::Array groups;
  bool is_truncated = false;
  Money unlisted;  // Of the groups that were cut, and of those below `min_total`.
};

Listing list_groups(Scope& scope, json::Array groups, const Tally& all, std::optional<Money> least,
                    std::size_t most) {
  const auto amount_of = [&](const json::Value& one) {
    return all.of(one["name"].string()).amount;
  };
  if (least) std::erase_if(groups, [&](const json::Value& one) { return amount_of(one) < *least; });
  const std::size_t wanted = groups.size();
  Money cut;
  for (const json::Value& one : groups) cut += amount_of(one);
  groups.resize(std::min(wanted, most));
  cut_to_fit(groups);

  Listing listing{.is_truncated = groups.size() < wanted, .unlisted = all.total().amount};
  for (const json::Value& one : groups) {
    listing.unlisted -= amount_of(one);
    cut -= amount_of(one);
  }
  if (listing.is_truncated) {
    scope.note(
        fmt::format("{} of {} groups are not listed, and total {}. Raise `limit` or narrow "
                    "the call to see them.",
                    wanted - groups.size(), wanted, scope.spoken(cut)));
  }
  listing.groups = std::move(groups);
  return listing;
}

std::optional<Money> monthly_average(const Scope& scope, const Tally& months, Period period) {
  Money sum;
  std::int64_t count = 0;
  for (Month month = Month::of(period.from); month.last_day() <= period.to; month = month + 1) {
    if (month.first_day() < period.from || !scope.coverage().is_complete(month)) continue;
    sum += months.of(month.iso()).amount;
    ++count;
  }
  return count == 0 ? std::nullopt : std::optional(sum.divided_by(count));
}

Filter filter_for(Scope& scope, const json::Value& arguments) {
  Filter filter{.kinds = {Kind::kSpend, Kind::kRefund}};
  narrow_by_names(filter, scope, arguments);
  if (filter.category == Category::kIncome || filter.category == Category::kTransfer) {
    throw Failure(fmt::format(
        "That category is not spend. Use search_transactions with `kind` {}, which gives the sum.",
        *filter.category));
  }
  filter.period = period_argument(
      scope, arguments, days_of_tag(scope, filter).value_or(scope.latest_month().period()));
  say_other_currencies(scope, filter);
  return filter;
}

// Notes what may be missing from the total, and returns the period's uncategorized spend.
Money note_surroundings(Scope& scope, const Filter& filter, const Flow& chosen) {
  const Flow around = flow_of(scope, {.period = filter.period, .tag = filter.tag});
  note_external_transfers(scope, around);
  if ((filter.category || filter.subcategory) && filter.category != Category::kUncategorized) {
    note_uncategorized_beside(scope, around);
    return around.uncategorized;
  }
  if (filter.merchants.empty()) note_uncategorized(scope, chosen);
  return chosen.uncategorized;
}

// Several years are compared with each other, and a tag's whole span with nothing.
bool wants_baseline(const Filter& filter, const json::Value& arguments) {
  if (filter.tag && arguments["from"].is_null() && arguments["to"].is_null()) return false;
  return arguments["group_by"] != "year" || filter.period->from.year() == filter.period->to.year();
}

}  // namespace

json::Value get_spending(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  const Filter filter = filter_for(scope, arguments);
  const Period period = *filter.period;
  const std::string& group_by = arguments["group_by"].string();
  const bool is_complete = scope.note_completeness(period);
  const Spending now = add_up(scope, filter, group_by);
  const Money uncategorized = note_surroundings(scope, filter, now.flow);

  const std::optional<Baseline> baseline =
      wants_baseline(filter, arguments) ? baseline_for(scope, period, arguments) : std::nullopt;
  std::optional<Spending> then;
  if (baseline) {
    read_for_comparison(scope,
                        [&] { then = add_up(scope, over(baseline->days, filter), group_by); });
  }

  const bool by_calendar = group_by == "month" || group_by == "year";
  json::Array groups = by_calendar ? calendar_groups(scope, filter, now, group_by)
                                   : largest_groups(scope, now, then);
  const std::size_t most = by_calendar ? groups.size() : arguments["limit"].integer();
  Listing listing = list_groups(scope, std::move(groups), now.groups,
                                amount_argument(scope, arguments["min_total"]), most);
  if (by_calendar) std::reverse(listing.groups.begin(), listing.groups.end());

  return scope.finish(
      {{"from", period.from.iso()},
       {"to", period.to.iso()},
       {"complete", is_complete},
       {"spend", scope.money(now.total())},
       {"refunds", scope.money(now.flow.refunds)},
       {"count", now.flow.count},
       {"monthly_average", scope.money(monthly_average(scope, now.months, period))},
       {"uncategorized_spend", scope.money(uncategorized)},
       {"doubtful", report_doubts(scope, now.flow.doubts)},
       {"group_by", group_by},
       {"groups", std::move(listing.groups)},
       {"truncated", listing.is_truncated},
       {"unlisted_spend", scope.money(listing.unlisted)},
       {"previous", then ? compare(scope, *baseline, now, *then) : json::Value()},
       {"change_by_merchant",
        then ? explain_change(scope, now.merchants, then->merchants) : json::Array()}},
      kSpendingMethod);
}

}  // namespace ledgerveil::tools
