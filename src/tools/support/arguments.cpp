#include "tools/support/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "tools/support/output.hpp"
#include "tools/tool.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::size_t kSkippedMonthsListed = 12;

[[noreturn]] void throw_no_data(const Scope& scope, Period period) {
  const Period data = data_span(scope);
  throw Failure(fmt::format(
      "There is no {} data for {}, so its totals are unknown. The data runs from {} to {}{}",
      scope.only_code().value_or("ledger"), spoken_period(period), data.from.iso(), data.to.iso(),
      data.overlaps(period) ? ", with gaps that list_accounts shows." : ": ask within that."));
}

}  // namespace

std::vector<ListedCategory> read_categories(const gate::View& view) {
  std::vector<ListedCategory> categories;
  auto row = view.query("SELECT name, is_fixed_cost, description FROM categories");
  while (row.step()) {
    categories.push_back({std::string(row.text(0)), row.integer(1) != 0, std::nullopt});
    if (!row.is_null(2)) categories.back().description = row.text(2);
  }
  return categories;
}

bool is_fixed_cost(const std::vector<ListedCategory>& categories, std::string_view name) {
  return std::any_of(categories.begin(), categories.end(), [name](const ListedCategory& category) {
    return category.is_fixed_cost && category.name == name;
  });
}

Period data_span(const Scope& scope) {
  const Period covered = scope.coverage().span();
  return {std::min(covered.from, scope.rows().from), std::max(covered.to, scope.rows().to)};
}

bool has_data(const Scope& scope, Period period) {
  if (scope.coverage().touches(period)) return true;
  return scope.view()
      .query(
          "SELECT 1 FROM transactions WHERE posted_date BETWEEN ?1 AND ?2"
          " AND (?3 IS NULL OR currency = ?3) AND (?4 IS NULL OR account_id = ?4) LIMIT 1",
          period.from.iso(), period.to.iso(), scope.only_code(), scope.account_id())
      .step();
}

Month month_argument(const Scope& scope, const json::Value& arguments) {
  if (arguments["month"].is_null()) return scope.latest_month();
  const auto month = Month::parse(arguments["month"].string());
  if (!month) {
    throw WrongArgument(fmt::format("`month` is not a month. Write YYYY-MM, from {} to {}.",
                                    Month::of(scope.rows().from).iso(),
                                    scope.latest_month().iso()));
  }
  if (!has_data(scope, month->period())) throw_no_data(scope, month->period());
  return *month;
}

std::vector<Month> months_argument(Scope& scope, const json::Value& arguments) {
  const auto wanted = static_cast<std::size_t>(arguments["months"].integer());
  std::vector<Month> months = scope.coverage().complete_months(wanted);
  if (months.empty()) {
    scope.note("No month is complete, so monthly figures are unknown. Import more history.");
    scope.note_completeness(scope.latest_month().period());
    return months;
  }
  if (months.size() < wanted) {
    scope.note(fmt::format("The data has only {}, not {}.",
                           text::counted(months.size(), "complete month"), wanted));
  }
  std::vector<std::string> skipped;
  for (Month month = months.front(); month <= Month::of(data_span(scope).to); month = month + 1) {
    if (!std::binary_search(months.begin(), months.end(), month)) skipped.push_back(month.iso());
  }
  if (!skipped.empty()) {
    scope.note(fmt::format("Left out as not complete: {}. list_accounts shows what is covered.",
                           listed(skipped, kSkippedMonthsListed)));
  }
  scope.note_presumptions(months);
  return months;
}

std::optional<Period> days_argument(const json::Value& arguments, std::string_view key) {
  if (arguments[key].is_null()) return std::nullopt;
  if (const auto days = Period::parse(arguments[key].string())) return days;
  throw WrongArgument(
      fmt::format("`{}` is not a date that exists. Write YYYY-MM-DD, YYYY-MM or YYYY.", key));
}

Period period_argument(const Scope& scope, const json::Value& arguments, Period fallback) {
  const auto from = days_argument(arguments, "from");
  const auto to = days_argument(arguments, "to");
  if (!from && !to) return fallback;
  if (from && to && from->from > to->to) throw WrongArgument("`from` is after `to`. Swap them.");

  const Period data = data_span(scope);
  const Period period{from ? from->from : std::min(data.from, to->from),
                      to ? to->to : std::max(data.to, from->from)};
  if (!has_data(scope, period)) throw_no_data(scope, period);
  return period;
}

std::optional<std::string> category_argument(const Scope& scope, const json::Value& arguments) {
  if (arguments["category"].is_null()) return std::nullopt;
  const std::string wanted = text::fold(arguments["category"].string());
  std::vector<std::string> names;
  for (const ListedCategory& category : read_categories(scope.view())) {
    if (text::fold(category.name) == wanted) return category.name;
    names.push_back(category.name);
  }
  auto parent =
      scope.view().query("SELECT category FROM parts WHERE subcategory = lower(?1) LIMIT 1",
                         arguments["category"].string());
  if (parent.step()) {
    throw Failure(fmt::format(
        "That is a subcategory of {}. Give it to get_spending as `subcategory`.", parent.text(0)));
  }
  throw Failure(fmt::format("No category has that name. Use one of: {}.", listed(names)));
}

Money decimal_argument(const Scope& scope, const json::Value& written, std::string_view key) {
  const std::optional<Decimal> given =
      Decimal::parse(written.is_string() ? written.string() : json::write(written));
  if (!given || !given->fits(scope.currency())) {
    throw WrongArgument(fmt::format("`{}` is in {}, so give it at most {} decimals.", key,
                                    scope.code(), scope.currency().decimals()));
  }
  return given->in(scope.currency());
}

std::optional<Money> amount_argument(const Scope& scope, const json::Value& written) {
  if (written.is_null()) return std::nullopt;
  // The schema's range keeps it within what Decimal reads.
  return Decimal::parse(fmt::format("{:.6f}", written.number())).value().in(scope.currency());
}

}  // namespace ledgerveil::tools
