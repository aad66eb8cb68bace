#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "tools/support/arguments.hpp"
#include "tools/support/cells.hpp"
#include "tools/support/flows.hpp"
#include "tools/support/output.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::string_view kCategoriesMethod =
    "Counts are of every transaction in the whole history, and spend is purchases less refunds. A "
    "category with no description was added by the owner. Only subcategories in use are listed.";

struct Use {
  std::int64_t count = 0;
  std::int64_t last_transaction = 0;
  Money spend;
  std::set<std::string, std::less<>> subcategories;
};

using Uses = std::map<std::string, Use, std::less<>>;

Uses read_uses(const Scope& scope, const std::vector<ListedCategory>& vocabulary) {
  Uses uses;
  for (const ListedCategory& category : vocabulary) uses[category.name];
  auto row = select_parts(scope, {}, "category, subcategory, kind, amount_cents, id");
  while (row.step()) {
    const auto found = uses.find(row.text(0));
    if (found == uses.end()) continue;
    Use& use = found->second;
    if (std::exchange(use.last_transaction, row.integer(4)) != row.integer(4)) ++use.count;
    const std::string_view subcategory = row.text(1);
    if (!subcategory.empty() && !use.subcategories.contains(subcategory)) {
      use.subcategories.emplace(subcategory);
    }
    const Kind kind = kind_at(row, 2);
    if (kind == Kind::kSpend || kind == Kind::kRefund) use.spend -= money_at(row, 3);
  }
  return uses;
}

}  // namespace

json::Value list_categories(const gate::View& view, const json::Value& arguments) {
  Scope scope(view, arguments);
  scope.note_skipped_rows(scope.coverage().span());
  std::vector<ListedCategory> vocabulary = read_categories(view);
  const Uses uses = read_uses(scope, vocabulary);
  std::stable_sort(vocabulary.begin(), vocabulary.end(), [&](const auto& left, const auto& right) {
    return uses.at(left.name).count > uses.at(right.name).count;
  });

  json::Array categories;
  for (const ListedCategory& category : vocabulary) {
    const Use& use = uses.at(category.name);
    categories.emplace_back(json::Object{
        {"category", category.name},
        {"description", category.description},
        {"fixed_cost", category.is_fixed_cost},
        {"count", use.count},
        {"spend", scope.money(use.spend)},
        {"subcategories",
         std::vector<std::string>(use.subcategories.begin(), use.subcategories.end())}});
  }
  const std::size_t dropped = cut_to_fit(categories);
  if (dropped > 0) {
    scope.note(fmt::format("{} did not fit, the least used. The table `categories` has them all.",
                           text::counted(dropped, "category", "categories")));
  }
  const Doubts doubts{.spend = flow_of(scope, {.only_doubtful = true}).doubts.spend};
  return scope.finish({{"categories", std::move(categories)},
                       {"truncated", dropped > 0},
                       {"doubtful", report_doubts(scope, doubts)}},
                      kCategoriesMethod);
}

}  // namespace ledgerveil::tools
