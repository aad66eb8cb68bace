#include <fmt/format.h>

#include <algorithm>

#include "tools/support/arguments.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/flows.hpp"
#include "tools/support/output.hpp"
#include "tools/totals/filter.hpp"
#include "tools/totals/tally.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kSpendingMethod =
    "Spend is purchases less refunds, by posting date, without transfers. The previous period is "
    "as long as this one, and stops at the same point if this one is still running. The monthly "
    "average is of the complete months that lie wholly in the range.";

constexpr std::size_t kExplainingMerchants = 8;

struct Spending {
  Tally groups;
  Tally merchants;
  Tally months;
  Money refunds;
  Money uncategorized;

  [[nodiscard]] Money total() const { return months.total().amount; }
};

std::string_view group_column(std::string_view group_by) {
  if (group_by == "category") return "category";
  if (group_by == "subcategory") return "category || coalesce('/' || subcategory, '')";
  if (group_by == "merchant") return "merchant_norm";
  if (group_by == "account") return "account_id";
  return group_by == "month" ? "substr(posted_date, 1, 7)" : "substr(posted_date, 1, 4)";
}

Spending add_up(const Scope& scope, const Filter& filter, std::string_view group_by) {
  Spending spending;
  auto row = select(scope, filter,
                    fmt::format("amount_cents, merchant_norm, posted_date, category, kind, {}",
                                group_column(group_by)));
  const bool by_account = group_by == "account";
  while (row.step()) {
    const Money spend = -money_at(row, 0);
    spending.groups.add(by_account ? scope.account_name(row.integer(5)) : row.text(5), spend);
    spending.merchants.add(row.text(1), spend);
    spending.months.add(row.text(2).substr(0, 7), spend);
    if (row.text(3) == kUncategorized) spending.uncategorized += spend;
    if (kind_at(row, 4) == Kind::kRefund) spending.refunds -= spend;
  }
  return spending;
}

Period like_period_before(const Scope& scope, Period period, bool is_year_before) {
  const bool starts_a_month = period.from.day() == 1;
  const bool is_whole_months = starts_a_month && (period.to + 1).day() == 1;
  const Date end = std::min(period.to, data_span(scope).to);
  // A week from the 1st is like the week before it; a month so far is like the last one so far.
  if (!is_year_before && !is_whole_months && !(starts_a_month && end == data_span(scope).to)) {
    return {period.from - period.length_days(), end - period.length_days()};
  }
  const int months = is_year_before ? 12 : Month::of(period.to) - Month::of(period.from) + 1;
  const bool ends_a_month = (end + 1).day() == 1;
  return {period.from.plus_months(-months),
          ends_a_month ? (Month::of(end) - months).last_day() : end.plus_months(-months)};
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

json::Value compare(Scope& scope, Period before, const Spending& now, const Spending& then) {
  const bool is_complete = scope.coverage().judge(before).is_complete();
  if (!is_complete) scope.note("The previous period is not complete, so compare it with care.");
  scope.note_short_comparison(before);
  return json::Object{{"from", before.from.iso()},
                      {"to", before.to.iso()},
                      {"complete", is_complete},
                      {"spend", scope.money(then.total())},
                      {"change", scope.money(now.total() - then.total())},
                      {"change_percent", percent_change(now.total(), then.total())}};
}

json::Value group(const Scope& scope, const Tally::Line& line, Money whole) {
  return json::Object{{"name", line.name},
                      {"spend", scope.money(line.amount)},
                      {"share_percent", percent(line.amount, whole)},
                      {"count", line.count}};
}

json::Array largest_groups(const Scope& scope, const Spending& now,
                           const std::optional<Spending>& then, std::size_t most) {
  json::Array groups;
  for (const Tally::Line& line : now.groups.ranked(most)) {
    groups.push_back(group(scope, line, now.total()));
    if (then) groups.back().set("previous_spend", scope.money(then->groups.of(line.name).amount));
  }
  return groups;
}

// Latest first, so that a cut takes the oldest. One that is covered but has no spending is zero.
json::Array calendar_groups(const Scope& scope, const Spending& now, Period period, bool by_year) {
  json::Array groups;
  const Period data = data_span(scope);
  for (Date end = std::min(period.to, data.to); end >= std::max(period.from, data.from);) {
    const Month month = Month::of(end);
    const Month first = by_year ? month - (month.number() - 1) : month;
    const Period whole{first.first_day(), (by_year ? first + 11 : first).last_day()};
    const Period asked{std::max(whole.from, period.from), std::min(whole.to, period.to)};
    const std::string name = by_year ? std::to_string(month.year()) : month.iso();
    if (const Tally::Sum sum = now.groups.of(name);
        sum.count > 0 || scope.coverage().touches(asked)) {
      groups.push_back(group(scope, {name, sum.amount, sum.count}, now.total()));
      groups.back().set("complete", asked == whole && scope.coverage().judge(whole).is_complete());
    }
    end = whole.from - 1;
  }
  return groups;
}

// Returns what the groups that are not listed add up to.
Money note_unlisted(Scope& scope, const json::Array& groups, const Tally& all) {
  Money rest = all.total().amount;
  std::size_t unlisted = all.size();
  for (const json::Value& listed_group : groups) {
    const Tally::Sum sum = all.of(listed_group["name"].string());
    rest -= sum.amount;
    if (sum.count > 0) --unlisted;
  }
  if (unlisted > 0) {
    scope.note(
        fmt::format("{} of {} groups are not listed, and total {}. Raise `limit` or narrow "
                    "the call to see them.",
                    unlisted, all.size(), scope.spoken(rest)));
  }
  return rest;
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
  Filter filter = spending_in(period_argument(scope, arguments, scope.latest_month().period()));
  narrow_by_names(filter, scope, arguments);
  if (filter.category == Category::kIncome || filter.category == Category::kTransfer) {
    throw Failure(
        fmt::format("That category is not spend. Use search_transactions with kind "
                    "\"{}\", which gives the sum.",
                    *filter.category));
  }
  return filter;
}

}  // namespace

json::Value get_spending(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  Filter filter = filter_for(scope, arguments);
  const Period period = *filter.period;
  const std::string& group_by = arguments["group_by"].string();
  const bool is_complete = scope.note_completeness(period);
  const Spending now = add_up(scope, filter, group_by);
  note_external_transfers(scope, flow_in(scope, period));
  if (filter.merchants.empty()) note_uncategorized(scope, now.uncategorized, now.total());

  const Period before = like_period_before(scope, period, arguments["compare"] == "year_before");
  std::optional<Spending> then;
  if (has_data(scope, before)) {
    filter.period = before;
    then = add_up(scope, filter, group_by);
  }

  const bool by_calendar = group_by == "month" || group_by == "year";
  json::Array groups = by_calendar ? calendar_groups(scope, now, period, group_by == "year")
                                   : largest_groups(scope, now, then, arguments["limit"].integer());
  const bool was_cut = cut_to_fit(groups) > 0;
  const bool is_truncated = was_cut || groups.size() < now.groups.size();
  if (by_calendar) std::reverse(groups.begin(), groups.end());
  const Money unlisted = note_unlisted(scope, groups, now.groups);

  return scope.finish(
      {{"from", period.from.iso()},
       {"to", period.to.iso()},
       {"complete", is_complete},
       {"spend", scope.money(now.total())},
       {"refunds", scope.money(now.refunds)},
       {"count", now.months.total().count},
       {"monthly_average", scope.money(monthly_average(scope, now.months, period))},
       {"group_by", group_by},
       {"groups", std::move(groups)},
       {"truncated", is_truncated},
       {"unlisted_spend", scope.money(unlisted)},
       {"previous", then ? compare(scope, before, now, *then) : json::Value()},
       {"change_by_merchant",
        then ? explain_change(scope, now.merchants, then->merchants) : json::Array()}},
      kSpendingMethod);
}

}  // namespace ledgerveil::tools
