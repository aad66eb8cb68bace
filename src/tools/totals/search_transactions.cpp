#include <fmt/format.h>

#include "core/text.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/flows.hpp"
#include "tools/support/output.hpp"
#include "tools/totals/listing.hpp"
#include "tools/totals/narrowing.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kSearchTransactionsMethod =
    "Money out is negative. `total` and the sums cover every match, not only this page, and "
    "include transfers unless `kind` leaves them out. Of a split transaction, the sums take only "
    "the "
    "parts that match. `linked_id` is a transfer's other leg or a refund's purchase.";

std::string_view order_for(std::string_view sort) {
  if (sort == "oldest") return "posted_date, id";
  if (sort == "largest") return "abs(amount_cents) DESC, id";
  if (sort == "smallest") return "abs(amount_cents), id";
  return "posted_date DESC, id DESC";
}

// An id is enough to find its transaction, whatever the currency.
json::Value with_currency_of_id(const gate::View& view, json::Value arguments) {
  if (arguments["id"].is_null()) return arguments;
  auto row =
      view.query("SELECT currency FROM transactions WHERE id = ?1", arguments["id"].integer());
  if (!row.step()) {
    throw Failure("No transaction has that id. Leave `id` out, and search by date or amount.");
  }
  if (arguments["currency"].is_null() && arguments["account"].is_null()) {
    arguments.set("currency", row.text(0));
  }
  return arguments;
}

Filter search_filter(Scope& scope, const json::Value& arguments) {
  Filter filter{.least = amount_argument(scope, arguments["min_amount"]),
                .most = amount_argument(scope, arguments["max_amount"])};
  if (filter.least && filter.most && *filter.least > *filter.most) {
    throw WrongArgument("`min_amount` is above `max_amount`. Swap them: both ignore the sign.");
  }
  if (!arguments["id"].is_null()) filter.ids = {arguments["id"].integer()};
  if (const json::Value& kind = arguments["kind"]; !kind.is_null()) {
    filter.kinds = {parse_kind(kind.string()).value()};
  }
  // With no dates, reading the table straight through is faster than by the index.
  if (!arguments["from"].is_null() || !arguments["to"].is_null()) {
    filter.period = period_argument(scope, arguments, scope.rows());
  }
  if (filter.ids.empty()) scope.note_completeness(filter.period.value_or(scope.coverage().span()));
  narrow_by_names(filter, scope, arguments);
  say_other_currencies(scope, filter);
  return filter;
}

void note_what_may_belong(Scope& scope, const Filter& filter) {
  if (filter.category && filter.category != Category::kUncategorized &&
      filter.category != Category::kIncome && filter.category != Category::kTransfer) {
    note_uncategorized_beside(scope, flow_of(scope, {.period = filter.period,
                                                     .tag = filter.tag,
                                                     .category = std::string(kUncategorized)}));
  }
}

json::Value doubts_among(Scope& scope, Filter filter) {
  filter.only_doubtful = true;
  return report_doubts(scope, flow_of(scope, filter).doubts);
}

}  // namespace

json::Value search_transactions(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, with_currency_of_id(view, arguments));
  const Filter filter = search_filter(scope, arguments);
  note_what_may_belong(scope, filter);
  auto sums = select_transactions(
      scope, filter,
      "count(*), sum(chosen_cents), sum(chosen_cents) FILTER (WHERE chosen_cents > 0)");
  sums.step();
  const std::int64_t total = sums.integer(0);

  const std::int64_t offset = arguments["offset"].integer();
  json::Array page = list_transactions(
      scope, filter,
      fmt::format("ORDER BY {} LIMIT {} OFFSET {}", order_for(arguments["sort"].string()),
                  arguments["limit"].integer(), offset));
  cut_to_fit(page);
  const std::int64_t end = offset + static_cast<std::int64_t>(page.size());
  if (end < total) {
    scope.note(fmt::format("This page ends at match {} of {}. Pass `offset` {} for the next.", end,
                           total, end));
  } else if (page.empty() && total > 0) {
    scope.note(
        fmt::format("`offset` is past the last of {}.", text::counted(total, "match", "matches")));
  }

  return scope.finish({{"total", total},
                       {"sum", scope.money(money_at(sums, 1))},
                       {"money_in", scope.money(money_at(sums, 2))},
                       {"money_out", scope.money(money_at(sums, 1) - money_at(sums, 2))},
                       {"doubtful", doubts_among(scope, filter)},
                       {"transactions", std::move(page)},
                       {"truncated", end < total},
                       {"next_offset", end < total ? json::Value(end) : json::Value()}},
                      kSearchTransactionsMethod);
}

}  // namespace ledgerveil::tools
