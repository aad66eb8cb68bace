#include "tools/totals/listing.hpp"

#include <cstdint>
#include <utility>

#include "tools/support/cells.hpp"

namespace ledgerveil::tools {
namespace {

json::Array parts_of(const Scope& scope, std::int64_t id) {
  json::Array parts;
  auto row = scope.view().query(
      "SELECT amount_cents, kind, category FROM split_parts WHERE id = ?1 ORDER BY part", id);
  while (row.step()) {
    parts.emplace_back(json::Object{{"amount", scope.money(money_at(row, 0))},
                                    {"kind", row.text(1)},
                                    {"category", row.text(2)}});
  }
  return parts;
}

}  // namespace

json::Array list_transactions(const Scope& scope, const Filter& filter, std::string_view tail) {
  auto row = select_transactions(
      scope, filter,
      "id, posted_date, amount_cents, merchant_norm, kind, category, subcategory, account_id,"
      " linked_id, is_split",
      tail);
  auto tag = scope.view().query("SELECT tag FROM tags WHERE transaction_id = ?1");
  json::Array transactions;
  while (row.step()) {
    json::Value& item = transactions.emplace_back(
        json::Object{{"id", row.integer(0)},
                     {"date", row.text(1)},
                     {"amount", scope.money(money_at(row, 2))},
                     {"merchant", row.text(3)},
                     {"kind", row.text(4)},
                     {"category", row.text(5)},
                     {"subcategory", row.is_null(6) ? json::Value() : row.text(6)},
                     {"account", scope.account_name(row.integer(7))},
                     {"linked_id", row.optional_integer(8)}});
    if (row.integer(9) != 0) item.set("parts", parts_of(scope, row.integer(0)));
    json::Array tags;
    for (tag.bind(row.integer(0)); tag.step();) tags.emplace_back(tag.text(0));
    if (!tags.empty()) item.set("tags", std::move(tags));
  }
  return transactions;
}

}  // namespace ledgerveil::tools
