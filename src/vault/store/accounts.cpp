#include "vault/store/accounts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/text.hpp"
#include "vault/store/bank_records.hpp"

namespace ledgerveil::vault {
namespace {

struct TypeWords {
  AccountType type;
  std::string_view words;
};

// The first that fits wins, so "debit card" is a checking account.
constexpr std::array<TypeWords, 4> kTypeWords = {{
    {AccountType::kChecking, "CHECKING CHEQUING CURRENT DEBIT GIRO GIROKONTO COURANT CORRIENTE"},
    {AccountType::kSavings, "SAVINGS SAVING SAVER TAGESGELD SPARKONTO LIVRET EPARGNE AHORRO"},
    {AccountType::kCard, "CARD VISA MASTERCARD AMEX CREDITCARD BARCLAYCARD KREDITKARTE TARJETA"},
    {AccountType::kLoan, "LOAN MORTGAGE"},
}};

// Each account, with the former names of itself and of those merged into it.
std::map<AccountId, AccountRecord> load_all_accounts(const Vault& vault) {
  std::map<AccountId, AccountRecord> accounts;
  sqlite::Statement row = vault.database().query(
      "SELECT id, name, is_named_by_owner, type, currency, is_currency_assumed, is_hidden"
      " FROM accounts");
  while (row.step()) {
    const auto id = static_cast<AccountId>(row.integer(0));
    accounts[id] = {.id = id,
                    .name = std::string(row.text(1)),
                    .is_named_by_owner = row.integer(2) != 0,
                    .type = parse_account_type(row.text(3)).value_or(AccountType::kUnknown),
                    .currency = stored_currency(row.text(4)),
                    .is_currency_assumed = row.integer(5) != 0,
                    .is_hidden = row.integer(6) != 0};
  }
  row = vault.database().query("SELECT account_id, name FROM former_names ORDER BY rowid");
  while (row.step()) {
    accounts.at(static_cast<AccountId>(row.integer(0))).former_names.emplace_back(row.text(1));
  }
  row = vault.database().query("SELECT account_id, into_id FROM merges ORDER BY id");
  while (row.step()) {
    const AccountRecord& from = accounts.at(static_cast<AccountId>(row.integer(0)));
    std::vector<std::string>& names =
        accounts.at(static_cast<AccountId>(row.integer(1))).former_names;
    names.insert(names.begin(), from.name);
    names.insert(names.begin(), from.former_names.begin(), from.former_names.end());
  }
  return accounts;
}

}  // namespace

std::vector<AccountRecord> load_accounts(const Vault& vault) {
  std::map<AccountId, AccountRecord> all = load_all_accounts(vault);
  sqlite::Statement merged = vault.database().query("SELECT account_id FROM merges");
  while (merged.step()) all.erase(static_cast<AccountId>(merged.integer(0)));
  std::vector<AccountRecord> accounts;
  accounts.reserve(all.size());
  for (auto& [id, account] : all) accounts.push_back(std::move(account));
  return accounts;
}

AccountRecord load_account(const Vault& vault, AccountId id) {
  return load_all_accounts(vault).at(id);
}

AccountId store_account(Vault& vault, const AccountRecord& account) {
  const auto id =
      account.id != 0 ? account.id : static_cast<AccountId>(vault.take(Counter::kAccount));
  sqlite::Database& database = vault.database();
  database.run("INSERT OR REPLACE INTO former_names SELECT name, id FROM accounts WHERE id = ?",
               id);
  database.run("DELETE FROM former_names WHERE name = ?", account.name);
  database.run(
      "INSERT INTO accounts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) DO UPDATE SET"
      " (name, is_named_by_owner, type, currency, is_currency_assumed, is_hidden) ="
      " (?2, ?3, ?4, ?5, ?6, ?7)",
      id, account.name, account.is_named_by_owner, name_of(account.type), account.currency.code(),
      account.is_currency_assumed, account.is_hidden);
  return id;
}

const AccountRecord* find_account(const std::vector<AccountRecord>& accounts,
                                  std::string_view name) {
  const auto is_it = [&](const std::string& other) {
    return text::equal_ignoring_case(other, name);
  };
  for (const AccountRecord& account : accounts) {
    if (is_it(account.name)) return &account;
  }
  for (const AccountRecord& account : accounts) {
    if (std::any_of(account.former_names.begin(), account.former_names.end(), is_it))
      return &account;
  }
  return nullptr;
}

std::string unused_name(const std::vector<AccountRecord>& accounts, AccountType type) {
  std::set<std::string> used;
  for (const AccountRecord& account : accounts) {
    used.insert(text::lower_ascii(account.name));
    for (const std::string& name : account.former_names) used.insert(text::lower_ascii(name));
  }
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{} {}", noun_of(type), number);
    if (!used.contains(text::lower_ascii(name))) return name;
  }
}

std::string name_in_currency(std::string_view name, Currency currency) {
  return fmt::format("{} {}", name, currency.code());
}

AccountType type_suggested_by(std::string_view name) {
  const std::vector<std::string> given = text::folded_words(name);
  for (const auto& [type, words] : kTypeWords) {
    for (const std::string_view word : text::split(words, ' ')) {
      if (std::find(given.begin(), given.end(), word) != given.end()) return type;
    }
  }
  return AccountType::kUnknown;
}

}  // namespace ledgerveil::vault
