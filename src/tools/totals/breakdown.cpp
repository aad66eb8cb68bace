#include "tools/totals/breakdown.hpp"

#include <fmt/format.h>

#include <string>

#include "tools/support/output.hpp"

namespace ledgerveil::tools {
namespace {

constexpr std::size_t kCategoriesListed = 100;

// Under the keys `name` and `measure`.
json::Array shares(const Scope& scope, const std::vector<Tally::Line>& lines, Money whole,
                   const std::string& name, const std::string& measure) {
  json::Array items;
  for (const Tally::Line& line : lines) {
    items.emplace_back(json::Object{{name, line.name},
                                    {measure, scope.money(line.amount)},
                                    {"share_percent", percent(line.amount, whole)},
                                    {"count", line.count}});
  }
  return items;
}

std::vector<Tally::Line> largest_noting_the_rest(Scope& scope, const Tally& tally, std::size_t most,
                                                 std::string_view what) {
  std::vector<Tally::Line> lines = tally.ranked(most);
  if (lines.size() == tally.size()) return lines;
  Money rest = tally.total().amount;
  for (const Tally::Line& line : lines) rest -= line.amount;
  scope.note(fmt::format("Only the {} largest of {} {} are listed. The others total {}.", most,
                         tally.size(), what, scope.spoken(rest)));
  return lines;
}

}  // namespace

void Breakdown::add(const Part& part) {
  flow.add(part);
  if (part.kind() == Kind::kTransfer) return;
  const Money amount = part.amount();
  const std::int64_t id = part.transaction();
  if (part.is_spend()) {
    merchants.add(part.merchant(), -amount, id);
    categories.add(part.category(), -amount, id);
  } else {
    sources.add(part.merchant(), amount, id);
  }
}

Money Breakdown::fixed_spend(const std::vector<ListedCategory>& vocabulary) const {
  Money fixed;
  for (const ListedCategory& category : vocabulary) {
    if (category.is_fixed_cost) fixed += categories.of(category.name).amount;
  }
  return fixed;
}

json::Array Breakdown::list_sources(Scope& scope, std::size_t most) const {
  return shares(scope, largest_noting_the_rest(scope, sources, most, "sources of income"),
                flow.income, "merchant", "income");
}

json::Array Breakdown::list_categories(Scope& scope,
                                       const std::vector<ListedCategory>& vocabulary) const {
  json::Array lines =
      shares(scope, largest_noting_the_rest(scope, categories, kCategoriesListed, "categories"),
             flow.spend, "category", "spend");
  for (json::Value& line : lines) {
    line.set("fixed_cost", is_fixed_cost(vocabulary, line["category"].string()));
  }
  return lines;
}

json::Array Breakdown::list_merchants(const Scope& scope, std::size_t most) const {
  return shares(scope, merchants.ranked(most), flow.spend, "merchant", "spend");
}

Breakdown break_down(const Scope& scope, const Filter& filter) {
  Breakdown breakdown;
  for (Part part(scope, filter, Detail::kEverything); part.next();) breakdown.add(part);
  return breakdown;
}

}  // namespace ledgerveil::tools
