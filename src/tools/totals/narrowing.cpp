#include "tools/totals/narrowing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/merchants.hpp"
#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

std::vector<std::string> sorted_texts(sqlite::Statement row) {
  std::vector<std::string> values;
  while (row.step()) values.emplace_back(row.text(0));
  std::sort(values.begin(), values.end());
  return values;
}

std::vector<std::string> distinct(const Scope& scope, std::string_view column,
                                  std::string_view table) {
  return sorted_texts(scope.view().query(
      fmt::format("SELECT DISTINCT {0} FROM {1} WHERE {0} IS NOT NULL", column, table)));
}

// `if_none` is the way out when the ledger has no such names at all.
std::string one_of(const std::vector<std::string>& names, std::string_view wanted,
                   std::string_view what, std::string_view if_none) {
  for (const std::string& name : names) {
    if (text::fold(name) == text::fold(wanted)) return name;
  }
  for (const std::string& name : names) {
    if (text::folded_words(name) == text::folded_words(wanted)) return name;
  }
  if (names.empty()) throw Failure(fmt::format("No transaction has a {}. {}", what, if_none));
  throw Failure(fmt::format("No transaction has that {}. Use one of: {}.", what, listed(names)));
}

std::vector<std::string> find_merchants(Scope& scope, std::string_view name) {
  const std::vector<std::string> all = distinct(scope, "merchant_norm", "transactions");
  std::vector<std::string> found = merchants_named(scope, name, all);
  if (!found.empty()) return found;
  if (const std::vector<std::string> near = merchants_opening(name, all); !near.empty()) {
    throw Failure(fmt::format("No merchant has that name. If it is one of these, ask for that: {}.",
                              listed(near, limits::kNamesInANote)));
  }
  throw Failure(
      "No merchant has that name. People and sensitive businesses appear under pseudonyms: "
      "get_spending with `group_by` merchant lists the names in use.");
}

std::vector<std::string> currencies_of(const Scope& scope, const Filter& filter) {
  return sorted_texts(select_parts(scope, filter, "DISTINCT currency", "", Currencies::kAll));
}

}  // namespace

void narrow_by_names(Filter& filter, Scope& scope, const json::Value& arguments) {
  filter.category = category_argument(scope, arguments);
  if (const json::Value& name = arguments["subcategory"]; !name.is_null()) {
    filter.subcategory = one_of(distinct(scope, "subcategory", "parts"), name.string(),
                                "subcategory", "Use `category` instead.");
    scope.note("Only some transactions have a subcategory, so there may be more in its category.");
  }
  if (const json::Value& name = arguments["merchant"]; !name.is_null()) {
    filter.merchants = find_merchants(scope, name.string());
  }
  if (const json::Value& name = arguments["tag"]; !name.is_null()) {
    filter.tag = one_of(distinct(scope, "tag", "tags"), name.string(), "tag",
                        "To give one, run `ledgerveil tag` in a terminal.");
  }
}

std::optional<Period> days_of_tag(const Scope& scope, const Filter& filter) {
  if (!filter.tag) return std::nullopt;
  auto row = select_parts(scope, {.tag = filter.tag}, "min(posted_date), max(posted_date)", "",
                          Currencies::kAll);
  if (!row.step() || row.is_null(0)) return std::nullopt;
  return Period{date_at(row, 0), date_at(row, 1)};
}

void say_other_currencies(Scope& scope, const Filter& filter) {
  if ((filter.merchants.empty() && !filter.tag) || !scope.leaves_out_currencies()) return;
  Filter subject{.period = filter.period, .merchants = filter.merchants, .tag = filter.tag};
  std::vector<std::string> others = currencies_of(scope, subject);
  const bool is_in_period = !others.empty();
  subject.period.reset();
  if (!is_in_period) others = currencies_of(scope, subject);

  const std::string_view own = scope.only_code().value();
  const std::string_view what = filter.merchants.empty() ? "tag" : "merchant";
  if (std::erase(others, own) == 0 && !others.empty()) {
    throw Failure(fmt::format(
        "That {}'s transactions are in {}, not in {}. Pass `currency` {}, or ask get_spending with "
        "`convert_to` {}.",
        what, listed(others), own, others.front(), own));
  }
  if (is_in_period && !others.empty()) {
    scope.note(
        fmt::format("That {} also has transactions in {}, which are not counted. get_spending with "
                    "`convert_to` {} adds them up.",
                    what, listed(others), own));
  }
}

}  // namespace ledgerveil::tools
