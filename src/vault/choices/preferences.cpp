#include "vault/choices/preferences.hpp"

#include <fmt/format.h>

#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {
namespace {

std::optional<std::string> optional_text(const sqlite::Statement& row, int column) {
  if (row.is_null(column)) return std::nullopt;
  return std::string(row.text(column));
}

std::string_view table_of(HiddenList list) {
  return list == HiddenList::kCategories ? "hidden_categories" : "holder_names";
}

}  // namespace

std::vector<Rule> load_rules(const Vault& vault) {
  std::vector<Rule> rules;
  sqlite::Statement row = vault.database().query(
      "SELECT id, party_id, pattern, transaction_id, category, kind FROM rules ORDER BY id");
  while (row.step()) {
    rules.push_back({row.integer(0), row.optional_integer(1), optional_text(row, 2),
                     row.optional_integer(3), optional_text(row, 4), parse_kind(row.text(5))});
  }
  return rules;
}

std::int64_t add_rule(Vault& vault, const Rule& rule) {
  const std::int64_t id = vault.take(Counter::kRule);
  std::optional<std::string_view> kind;
  if (rule.kind) kind = name_of(*rule.kind);
  vault.database().run("INSERT INTO rules VALUES (?, ?, ?, ?, ?, ?)", id, rule.party, rule.pattern,
                       rule.transaction, rule.category, kind);
  return id;
}

bool remove_rule(Vault& vault, std::int64_t id) {
  return vault.database().run("DELETE FROM rules WHERE id = ?", id) > 0;
}

std::vector<OwnCategory> load_own_categories(const Vault& vault) {
  std::vector<OwnCategory> categories;
  sqlite::Statement row =
      vault.database().query("SELECT name, is_fixed_cost FROM categories ORDER BY name");
  while (row.step()) categories.push_back({std::string(row.text(0)), row.integer(1) != 0});
  return categories;
}

void store_own_category(Vault& vault, const OwnCategory& category) {
  vault.database().run("INSERT OR REPLACE INTO categories VALUES (?, ?)", category.name,
                       category.is_fixed_cost);
}

bool remove_own_category(Vault& vault, std::string_view name) {
  if (vault.database().run("DELETE FROM categories WHERE name = ?", name) == 0) return false;
  if (vault.database().integer("SELECT 1 FROM rules WHERE category = ?1 UNION ALL"
                               " SELECT 1 FROM budgets WHERE category = ?1 UNION ALL"
                               " SELECT 1 FROM split_lines WHERE category = ?1 UNION ALL"
                               " SELECT 1 FROM cash_entries WHERE category = ?1",
                               name)) {
    throw Failure(fmt::format(
        "A rule, a split, a budget or a cash entry uses the category {}. Change that first.",
        name));
  }
  remove_hidden(vault, HiddenList::kCategories, name);
  return true;
}

std::vector<Budget> load_budgets(const Vault& vault) {
  std::vector<Budget> budgets;
  sqlite::Statement row =
      vault.database().query("SELECT category, currency, monthly_limit FROM budgets ORDER BY 1, 2");
  while (row.step()) {
    budgets.push_back({std::string(row.text(0)), stored_currency(row.text(1)),
                       Money::from_minor(row.integer(2))});
  }
  return budgets;
}

void store_budget(Vault& vault, const Budget& budget) {
  vault.database().run("INSERT OR REPLACE INTO budgets VALUES (?, ?, ?)", budget.category,
                       budget.currency.code(), budget.monthly_limit.minor());
}

bool remove_budget(Vault& vault, std::string_view category, std::optional<Currency> currency) {
  return vault.database().run("DELETE FROM budgets WHERE category = ?1 AND ?2 IN (currency, '')",
                              category, currency ? currency->code() : "") > 0;
}

std::vector<std::string> load_hidden(const Vault& vault, HiddenList list) {
  std::vector<std::string> names;
  sqlite::Statement row =
      vault.database().query(fmt::format("SELECT name FROM {} ORDER BY name", table_of(list)));
  while (row.step()) names.emplace_back(row.text(0));
  return names;
}

void add_hidden(Vault& vault, HiddenList list, std::string_view name) {
  vault.database().run(fmt::format("INSERT OR IGNORE INTO {} VALUES (?)", table_of(list)), name);
}

bool remove_hidden(Vault& vault, HiddenList list, std::string_view name) {
  return vault.database().run(fmt::format("DELETE FROM {} WHERE name = ?", table_of(list)), name) >
         0;
}

Settings load_settings(const Vault& vault) {
  sqlite::Statement row = vault.database().query("SELECT privacy, bookmark FROM vault");
  row.step();
  return {row.text(0) != "standard", static_cast<ImportId>(row.integer(1))};
}

void store_settings(Vault& vault, const Settings& settings) {
  vault.database().run("UPDATE vault SET privacy = ?, bookmark = ?", settings.privacy(),
                       settings.bookmark);
}

}  // namespace ledgerveil::vault
