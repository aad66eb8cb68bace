// The owner's rules, categories, budgets and settings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/category.hpp"
#include "vault/vault.hpp"

namespace ledgerveil::vault {

// Exactly one of `party`, `pattern` and `transaction` is set.
struct Rule {
  std::int64_t id = 0;
  std::optional<std::int64_t> party;
  std::optional<std::string> pattern;
  std::optional<TransactionId> transaction;
  std::optional<std::string> category;
  std::optional<Kind> kind;
};

// Oldest first.
[[nodiscard]] std::vector<Rule> load_rules(const Vault& vault);
std::int64_t add_rule(Vault& vault, const Rule& rule);
// Like every `remove` here, false if there was nothing to remove.
bool remove_rule(Vault& vault, std::int64_t id);

struct OwnCategory {
  std::string name;
  bool is_fixed_cost = false;
};

[[nodiscard]] std::vector<OwnCategory> load_own_categories(const Vault& vault);
void store_own_category(Vault& vault, const OwnCategory& category);
// Throws if a rule, a budget or a cash entry uses it.
bool remove_own_category(Vault& vault, std::string_view name);

struct Budget {
  std::string category;
  Currency currency;
  Money monthly_limit;
};

[[nodiscard]] std::vector<Budget> load_budgets(const Vault& vault);
void store_budget(Vault& vault, const Budget& budget);
// In every currency, unless one is given.
bool remove_budget(Vault& vault, std::string_view category, std::optional<Currency> currency);

// Lists of names that the owner has hidden.
enum class HiddenList : std::uint8_t { kCategories, kHolderNames };

[[nodiscard]] std::vector<std::string> load_hidden(const Vault& vault, HiddenList list);
void add_hidden(Vault& vault, HiddenList list, std::string_view name);
bool remove_hidden(Vault& vault, HiddenList list, std::string_view name);

struct Settings {
  bool is_strict = false;
  ImportId bookmark = 0;

  [[nodiscard]] std::string_view privacy() const { return is_strict ? "strict" : "standard"; }
};

[[nodiscard]] Settings load_settings(const Vault& vault);
void store_settings(Vault& vault, const Settings& settings);

}  // namespace ledgerveil::vault
