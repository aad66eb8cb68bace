#include <algorithm>
#include <set>
#include <vector>

#include "vault/merge/superseded.hpp"

namespace ledgerveil::vault {
namespace {

using Amounts = std::map<TransactionId, Money>;

// One day of one account.
struct NotifiedDay {
  Amounts notified;  // In notifications alone.
  Amounts booked;    // In statements alone.
};

std::map<Date, NotifiedDay> notified_days(const BankRecords& records,
                                          const std::vector<Sighting>& sightings) {
  std::map<Date, NotifiedDay> days;
  std::set<TransactionId> notified;
  for (const Sighting& row : sightings) {
    if (!records.statements.at(row.statement).is_notification()) continue;
    days[row.date].notified.emplace(row.transaction, row.amount);
    notified.insert(row.transaction);
  }
  std::set<TransactionId> in_both;
  for (const Sighting& row : sightings) {
    if (records.statements.at(row.statement).is_notification()) continue;
    if (notified.contains(row.transaction)) {
      in_both.insert(row.transaction);
    } else if (const auto day = days.find(row.date); day != days.end()) {
      day->second.booked.emplace(row.transaction, row.amount);
    }
  }
  for (auto& [date, day] : days) {
    std::erase_if(day.notified, [&](const auto& row) { return in_both.contains(row.first); });
  }
  return days;
}

// Takes out of `day` each group of payments that adds up to a booked row, and that row.
template <typename GroupOf>
void replace_batches(NotifiedDay& day, GroupOf group_of, Superseded& superseded) {
  std::map<std::int64_t, Money> sums;
  for (const auto& [id, amount] : day.notified) sums[group_of(id, amount)] += amount;
  std::set<std::int64_t> found;
  for (const auto& [group, sum] : sums) {
    const auto batch = std::find_if(day.booked.begin(), day.booked.end(),
                                    [whole = sum](const auto& row) { return row.second == whole; });
    if (batch == day.booked.end()) continue;
    superseded.emplace(batch->first, 0);
    day.booked.erase(batch);
    found.insert(group);
  }
  std::erase_if(day.notified,
                [&](const auto& row) { return found.contains(group_of(row.first, row.second)); });
}

}  // namespace

void find_detailed_batches(const BankRecords& records,
                           const std::map<TransactionId, KeyedHash>& links,
                           Superseded& superseded) {
  const auto by_link = [&](TransactionId id, Money) {
    const auto link = links.find(id);
    return link != links.end() ? link->second : id;
  };
  const auto by_direction = [](TransactionId, Money amount) { return amount.is_in() ? 1 : 0; };
  for (const auto& [account, sightings] : records.sightings) {
    const Statements& statements = records.statements_of(account);
    const auto is_notification = [](const StatementRecord* one) { return one->is_notification(); };
    if (std::none_of(statements.begin(), statements.end(), is_notification)) continue;
    for (auto& [date, day] : notified_days(records, sightings)) {
      replace_batches(day, by_link, superseded);
      replace_batches(day, by_direction, superseded);
      const auto vouches = [booked = date](const StatementRecord* one) {
        return one->vouches_for(booked);
      };
      if (std::none_of(statements.begin(), statements.end(), vouches)) continue;
      for (const auto& [id, amount] : day.notified) superseded.emplace(id, 0);
    }
  }
}

}  // namespace ledgerveil::vault
