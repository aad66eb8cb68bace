#include "vault/store/accounts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <unordered_set>

#include "core/text.hpp"
#include "vault/merge/bank_corrections.hpp"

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

}  // namespace

const AccountRecord* find_account(const std::vector<AccountRecord>& accounts,
                                  std::string_view name) {
  for (const AccountRecord& account : accounts) {
    if (text::equal_ignoring_case(account.name, name)) return &account;
  }
  return nullptr;
}

std::string unused_name(const std::vector<AccountRecord>& accounts, AccountType type) {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{} {}", noun_of(type), number);
    if (find_account(accounts, name) == nullptr) return name;
  }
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

std::optional<Currency> ledger_currency(const BankRecords& records) {
  std::map<Currency, std::size_t> counts;
  for (const AccountRecord& account : records.accounts) counts.emplace(account.currency, 0);
  if (counts.empty()) return std::nullopt;
  if (counts.size() == 1) return counts.begin()->first;

  std::unordered_set<TransactionId> passed = withdrawn_transactions(records);
  for (const AccountRecord& account : records.accounts) {
    std::size_t& count = counts[account.currency];
    for (const Sighting& row : records.sightings_in(account.id)) {
      count += passed.insert(row.transaction).second;
    }
    const auto cash = records.cash_counts.find(account.id);
    if (cash != records.cash_counts.end()) count += cash->second;
  }
  const auto has_fewer = [](const auto& left, const auto& right) {
    return left.second < right.second;
  };
  return std::max_element(counts.begin(), counts.end(), has_fewer)->first;
}

AccountRecord load_account(const Vault& vault, AccountId id) {
  for (AccountRecord& account : load_accounts(vault)) {
    if (account.id == id) return std::move(account);
  }
  throw Failure("The vault is damaged: an account is missing. Run `ledgerveil restore BACKUP`.");
}

AccountId store_account(Vault& vault, const AccountRecord& account) {
  const auto id =
      account.id != 0 ? account.id : static_cast<AccountId>(vault.take(Counter::kAccount));
  vault.database().run("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", id,
                       account.name, account.is_named_by_owner, name_of(account.type),
                       account.currency.code(), account.is_currency_assumed, account.is_hidden,
                       account.former_number);
  return id;
}

RowMatches merge_accounts(Vault& vault, const AccountRecord& from, const AccountRecord& into) {
  const auto [moving, matches] = match_accounts(load_bank_records(vault), from.id, into.id);

  sqlite::Database& database = vault.database();
  database.execute("CREATE TEMP TABLE merged (old INTEGER PRIMARY KEY, new INTEGER)");
  sqlite::Statement note = database.prepare("INSERT INTO merged VALUES (?, ?)");
  for (std::size_t index = 0; index < moving.size(); ++index) {
    if (matches.of_row[index] != 0) note.run(moving[index].transaction, matches.of_row[index]);
  }
  database.execute(
      "UPDATE sightings SET transaction_id = new FROM merged WHERE transaction_id = old;"
      "UPDATE rules SET transaction_id = new FROM merged WHERE transaction_id = old;"
      "UPDATE corrections SET replacement_id = new FROM merged WHERE replacement_id = old;"
      "DROP TABLE merged");
  database.run("UPDATE statements SET account_id = ? WHERE account_id = ?", into.id, from.id);
  database.run("UPDATE cash_entries SET account_id = ? WHERE account_id = ?", into.id, from.id);
  database.run("DELETE FROM accounts WHERE id = ?", from.id);

  AccountRecord merged = into;
  if (from.is_named_by_owner && !into.is_named_by_owner) {
    merged.name = from.name;
    merged.is_named_by_owner = true;
  }
  merged.is_hidden |= from.is_hidden;
  if (merged.type == AccountType::kUnknown) merged.type = from.type;
  if (merged.is_currency_assumed && !from.is_currency_assumed) {
    merged.currency = from.currency;
    merged.is_currency_assumed = false;
  }
  store_account(vault, merged);
  return matches;
}

void delete_empty_accounts(Vault& vault) {
  vault.database().run(
      "DELETE FROM accounts WHERE NOT is_hidden AND id NOT IN"
      " (SELECT account_id FROM statements UNION ALL SELECT account_id FROM cash_entries)");
}

}  // namespace ledgerveil::vault
