#include "vault/merge/consolidate.hpp"

#include <algorithm>
#include <tuple>

#include "core/lists.hpp"
#include "vault/choices/cash.hpp"
#include "vault/choices/stated_balances.hpp"
#include "vault/merge/anchors.hpp"
#include "vault/merge/same_account.hpp"

namespace ledgerveil::vault {
namespace {

// The last parts only break ties, whichever export came first.
auto fullness(const Descriptor& text) {
  return std::tuple(text.activity != Activity::kPending, text.activity != Activity::kUnstated,
                    text.merchant_code != 0, text.counterparty_account != 0,
                    text.name.size() + text.memo.size(), !text.bank_category.empty(), text.name,
                    text.memo, text.type);
}

void add_entries(BankRecords& records, Consolidated& consolidated) {
  std::vector<Entry>& entries = consolidated.ledger.entries;
  std::size_t most = 0;
  for (const auto& [account, sightings] : records.sightings) most += sightings.size();
  entries.reserve(most);

  for (auto& [account, sightings] : records.sightings) {
    const auto by_transaction = [](const Sighting& left, const Sighting& right) {
      return left.transaction < right.transaction;
    };
    if (!std::is_sorted(sightings.begin(), sightings.end(), by_transaction)) {
      std::sort(sightings.begin(), sightings.end(), by_transaction);
    }
    for (const Sighting& row : sightings) {
      if (consolidated.superseded.contains(row.transaction)) continue;
      const ImportId import = records.statements.at(row.statement).import;
      if (entries.empty() || entries.back().id != row.transaction) {
        entries.push_back({row.transaction, row.amount, row.date, account, row.descriptor, import});
        continue;
      }
      Entry& entry = entries.back();
      entry.date = std::max(entry.date, row.date);  // Posting comes after the purchase.
      entry.first_import = std::min(entry.first_import, import);
      std::uint32_t other = row.descriptor;
      if (other == entry.descriptor) continue;
      if (fullness(records.descriptors[other]) > fullness(records.descriptors[entry.descriptor])) {
        std::swap(other, entry.descriptor);
      }
      consolidated.other_descriptors.emplace(entry.id, other);
    }
  }
}

// Of two exports that split a transaction, the one with more parts counts.
void add_parts_and_links(const Vault& vault, Ledger& ledger) {
  std::map<std::pair<TransactionId, std::int64_t>, std::vector<StatedPart>> stated;
  sqlite::Statement row = vault.database().query(
      "SELECT transaction_id, statement_id, amount, activity, bank_category FROM parts"
      " ORDER BY rowid");
  while (row.step()) {
    stated[{row.integer(0), row.integer(1)}].push_back({Money::from_minor(row.integer(2)),
                                                        static_cast<Activity>(row.integer(3)),
                                                        std::string(row.text(4))});
  }
  for (auto& [sighting, parts] : stated) {
    std::vector<StatedPart>& kept = ledger.parts[sighting.first];
    if (parts.size() > kept.size()) kept = std::move(parts);
  }
  row = vault.database().query("SELECT transaction_id, min(link_hash) FROM links GROUP BY 1");
  while (row.step()) ledger.links.emplace(row.integer(0), row.integer(1));
}

void add_accounts(const Vault& vault, const BankRecords& records, Consolidated& consolidated) {
  const SkippedByImport skipped = load_skipped_rows(vault);
  std::set<AccountId> added;
  for (const AccountId id : load_added_accounts(vault))
    added.insert(consolidated.current_account(id));
  std::map<AccountId, std::vector<DatedBalance>> stated;
  for (const auto& [id, balance] : load_owners_balances(vault)) {
    stated[consolidated.current_account(id)].push_back(balance);
  }
  const std::set<AccountId> hidden = hidden_accounts(records);
  std::map<AccountId, std::vector<Movement>> movements;
  for (const Entry& entry : consolidated.ledger.entries) {
    movements[entry.account].push_back({entry.date, entry.amount});
  }
  for (const AccountRecord& record : records.accounts) {
    const Statements& statements = records.statements_of(record.id);
    if (statements.empty() && !movements.contains(record.id) && !added.contains(record.id)) {
      continue;
    }
    Coverage& coverage = consolidated.coverage[record.id] =
        assess_coverage(statements, movements[record.id]);
    choose_anchors(record.type, stated[record.id], movements[record.id], coverage);
    Account account = {record.id, record.name, record.type, record.currency, {}, {}, coverage.days};
    for (const StatementRecord* statement : statements) {
      const AccountNumber& number = statement->number;
      if (!statement->service.empty()) account.service = statement->service;
      for (const KeyedHash form : {number.hash, number.local, number.routed}) {
        if (form != 0) add_once(account.numbers, form);
      }
      if (number.last_four.size() == 4) add_once(account.last_fours, number.last_four);
      for (const std::string& name : statement->holder_names) {
        add_once(consolidated.ledger.holder_names, name);
      }
      if (!statement->period) continue;
      const Period days = *statement->period;
      Period& whole =
          consolidated.imported_periods.try_emplace({statement->import, record.id}, days)
              .first->second;
      whole = whole.joined(days);
    }
    for (const ShortDays& run : find_short_days(statements, skipped))
      consolidated.short_days.push_back(run);
    consolidated.ledger.accounts.push_back(std::move(account));
    consolidated.accounts.push_back(record);
    consolidated.accounts.back().is_hidden = hidden.contains(record.id);
  }
}

// A row may name an account by its IBAN, where the account's own files give only the local number.
void add_ibans(const Vault& vault, std::vector<Account>& accounts) {
  sqlite::Statement row = vault.database().query(
      "SELECT DISTINCT account_id, iban_hash FROM statements s JOIN ibans i USING (local_hash)"
      " WHERE number_digits > 5 AND iif(0 IN (s.routed_hash, i.routed_hash),"
      " number_hash = local_hash, s.routed_hash = i.routed_hash)");
  while (row.step()) {
    for (Account& account : accounts) {
      if (account.id == row.integer(0)) add_once(account.numbers, row.integer(1));
    }
  }
}

}  // namespace

TransactionId Consolidated::current_transaction(TransactionId id) const {
  id = merged.transaction(id);
  const auto replaced = superseded.find(id);
  return replaced != superseded.end() && replaced->second != 0 ? replaced->second : id;
}

Consolidated consolidate(const Vault& vault, BankRecords records) {
  Consolidated consolidated = {.merged = load_merged_ids(vault)};
  add_parts_and_links(vault, consolidated.ledger);
  find_corrected_rows(records, consolidated.superseded);
  find_pending_rows(records, consolidated.superseded);
  find_detailed_batches(records, consolidated.ledger.links, consolidated.superseded);
  for (const auto& [id, successor] : consolidated.superseded) {
    consolidated.ledger.parts.erase(id);
    consolidated.ledger.links.erase(id);
  }
  add_entries(records, consolidated);
  records.sightings.clear();
  std::vector<Entry>& entries = consolidated.ledger.entries;
  for (CashEntry& cash : load_cash_entries(vault)) {
    entries.push_back({cash.id, cash.amount, cash.date, cash.account, cash.descriptor, 0});
    consolidated.cash_categories.emplace(cash.id, std::move(cash.category));
  }
  const auto by_date = [](const Entry& left, const Entry& right) {
    return std::tie(left.date, left.id) < std::tie(right.date, right.id);
  };
  if (!std::is_sorted(entries.begin(), entries.end(), by_date)) {
    std::sort(entries.begin(), entries.end(), by_date);
  }
  add_accounts(vault, records, consolidated);
  add_ibans(vault, consolidated.ledger.accounts);
  sqlite::Statement holder = vault.database().query("SELECT name FROM holder_names");
  while (holder.step()) add_once(consolidated.ledger.holder_names, std::string(holder.text(0)));
  consolidated.descriptor_hashes = std::move(records.descriptors).move_into(consolidated.ledger);
  return consolidated;
}

}  // namespace ledgerveil::vault
