#include <algorithm>
#include <span>
#include <unordered_set>

#include "vault/merge/same_text.hpp"
#include "vault/merge/superseded.hpp"

namespace ledgerveil::vault {
namespace {

constexpr int kPendingDays = 7;
constexpr std::size_t kMostPendingRows = 64;

struct Export {
  const StatementRecord* statement = nullptr;
  std::span<const Sighting> rows;
  Period days;  // From its first row to its last.
};

std::vector<Export> exports_of(const BankRecords& records, std::span<const Sighting> sightings) {
  std::vector<Export> exports;
  while (!sightings.empty()) {
    Period days = {sightings.front().date, sightings.front().date};
    std::size_t count = 0;
    for (; count < sightings.size() && sightings[count].statement == sightings[0].statement;
         ++count) {
      days = days.joined(Period{sightings[count].date, sightings[count].date});
    }
    exports.push_back(
        {&records.statements.at(sightings[0].statement), sightings.first(count), days});
    sightings = sightings.subspan(count);
  }
  return exports;
}

// Those of `rows` in `days` that `other` does not have.
std::vector<const Sighting*> missing_from(const Export& other, std::span<const Sighting> rows,
                                          Period days) {
  std::unordered_set<TransactionId> held;
  for (const Sighting& row : other.rows) held.insert(row.transaction);
  std::vector<const Sighting*> missing;
  for (const Sighting& row : rows) {
    if (days.contains(row.date) && !held.contains(row.transaction)) missing.push_back(&row);
  }
  return missing;
}

class Posting {
 public:
  Posting(const BankRecords& records, const Export& early, const Export& late)
      : records_(records), early_(early), late_(late) {}

  void find_pending(Superseded& superseded) {
    const Period shared = {late_.statement->period->from, early_.days.to};
    const std::vector<const Sighting*> gone = missing_from(late_, early_.rows, shared);
    if (gone.empty() || gone.size() > kMostPendingRows) return;
    // Another card's export lacks older rows too.
    const auto is_old = [&](const Sighting* row) {
      return row->date > shared.from && row->date < early_.days.to - kPendingDays;
    };
    if (std::any_of(gone.begin(), gone.end(), is_old)) return;
    const auto in_shared_days = [&](const Sighting& row) { return shared.contains(row.date); };
    const bool shares_rows =
        std::count_if(early_.rows.begin(), early_.rows.end(), in_shared_days) > std::ssize(gone);

    fresh_ = missing_from(early_, late_.rows, {shared.from, early_.days.to + kPendingDays});
    for (const Sighting* row : gone) {
      const bool is_whole_day = shares_rows && row->date > shared.from;
      const Sighting* posted = take_posted(*row, is_whole_day);
      if (posted != nullptr || (is_whole_day && late_.statement->vouches_for(row->date))) {
        superseded.emplace(row->transaction, posted != nullptr ? posted->transaction : 0);
      }
    }
  }

 private:
  // A tip or a hold changes the amount, and posting may change the words, but not both at once.
  const Sighting* take_posted(const Sighting& pending, bool is_whole_day) {
    const ComparableText text(records_.descriptors[pending.descriptor]);
    const auto posted = std::find_if(fresh_.begin(), fresh_.end(), [&](const Sighting* row) {
      const int delay = row->date - pending.date;
      if (delay < 0 || delay > kPendingDays || row->amount.is_in() != pending.amount.is_in()) {
        return false;
      }
      if (is_whole_day && row->amount == pending.amount) return true;
      const bool keeps_id = row->id_hash != 0 && row->id_hash == pending.id_hash;
      return (is_whole_day || (keeps_id && row->amount != pending.amount && delay == 0)) &&
             text.has_name_of(ComparableText(records_.descriptors[row->descriptor]));
    });
    if (posted == fresh_.end()) return nullptr;
    const Sighting* row = *posted;
    fresh_.erase(posted);
    return row;
  }

  const BankRecords& records_;
  const Export& early_;
  const Export& late_;
  std::vector<const Sighting*> fresh_;
};

bool is_later_export(const Export& late, const Export& early) {
  return late.statement->source.layout == early.statement->source.layout &&
         late.statement->import != early.statement->import && late.days.to > early.days.to &&
         late.statement->period->from <= early.days.to && !late.statement->is_notification();
}

}  // namespace

void find_pending_rows(const BankRecords& records, Superseded& superseded) {
  for (const auto& [account, sightings] : records.sightings) {
    if (records.statements_of(account).size() < 2) continue;
    const std::vector<Export> exports = exports_of(records, sightings);
    Superseded pending;
    for (const Export& early : exports) {
      if (early.statement->unexplained() == Money()) continue;  // Its balances show all as booked.
      const Export* next = nullptr;
      for (const Export& late : exports) {
        if (is_later_export(late, early) &&
            (next == nullptr || late.statement->period->from < next->statement->period->from)) {
          next = &late;
        }
      }
      if (next != nullptr) Posting(records, early, *next).find_pending(pending);
    }
    // A row that any export has well before its end was booked.
    for (const Export& one : exports) {
      for (const Sighting& row : pending.empty() ? std::span<const Sighting>() : one.rows) {
        if (row.date < one.days.to - kPendingDays || one.statement->unexplained() == Money()) {
          pending.erase(row.transaction);
        }
      }
    }
    superseded.merge(pending);
  }
}

}  // namespace ledgerveil::vault
