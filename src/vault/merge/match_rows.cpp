#include "vault/merge/match_rows.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "core/day_set.hpp"
#include "vault/merge/same_text.hpp"

namespace ledgerveil::vault {
namespace {

constexpr int kRedatingDays = 5;
// How many neighbours a row is compared with, which keeps a crowd of equal amounts linear.
constexpr int kNeighbours = 24;

using Key = std::array<std::int64_t, 4>;
using Indexes = std::vector<std::uint32_t>;

Key by_all(const Sighting& row) {
  return {row.date.days(), row.amount.minor(), row.descriptor, row.id_hash};
}
Key by_text(const Sighting& row) { return {row.date.days(), row.amount.minor(), row.descriptor}; }
Key by_id(const Sighting& row) { return {row.date.days(), row.amount.minor(), row.id_hash}; }
Key by_day(const Sighting& row) { return {row.date.days(), row.amount.minor()}; }
Key by_amount(const Sighting& row) { return {row.amount.minor()}; }

DaySet days_of(const std::vector<const StatementRecord*>& statements) {
  std::vector<Period> periods;
  for (const StatementRecord* statement : statements) {
    if (statement->period) periods.push_back(*statement->period);
  }
  return DaySet(std::move(periods));
}

bool adjoins_within_a_day(const StatementRecord& earlier, const StatementRecord& later) {
  return earlier.period && later.period && earlier.period->to == later.period->from &&
         earlier.hands_balance_to(later);
}

bool is_nearby(const Sighting& left, const Sighting& right) {
  return left.date != right.date && std::abs(left.date - right.date) <= kRedatingDays;
}

bool name_other_numbers(const Descriptor& left, const Descriptor& right) {
  return !left.identifiers.empty() && !right.identifiers.empty() &&
         std::find_first_of(left.identifiers.begin(), left.identifiers.end(),
                            right.identifiers.begin(),
                            right.identifiers.end()) == left.identifiers.end();
}

class Matcher {
 public:
  Matcher(const BankRecords& records, AccountId account, const IncomingRows& incoming)
      : records_(records),
        rows_(incoming.rows),
        layout_(incoming.statements.empty() ? 0 : incoming.statements.front()->layout),
        file_days_(days_of(incoming.statements)),
        stored_days_(days_of(records.statements_of(account))) {
    result_.of_row.resize(rows_.size());
    for (const Sighting& sighting : records.sightings_in(account)) {
      if (file_days_.is_near(sighting.date, kRedatingDays)) stored_.push_back(&sighting);
      last_stored_row_ = std::max(last_stored_row_, sighting.date);
    }
    for (const Sighting& row : rows_) last_file_row_ = std::max(last_file_row_, row.date);
    leave_out_adjoining(incoming.statements);
  }

  // From the strongest evidence to the weakest, so that a loose match never takes an exact one's
  // place.
  RowMatches run() && {
    if (stored_.empty()) return std::move(result_);
    count_shared_days();
    const auto always = [](const Sighting&, const Sighting&) { return true; };
    pair_in_order(by_all, always);
    pair_in_order(by_text, always);
    pair_by_wording([&](const Sighting& row, const Sighting& stored) {
      return text_of(row).letters() == text_of(stored).letters() && may_be_one(row, stored);
    });
    pair_by_wording(
        [&](const Sighting& row, const Sighting& stored) { return is_worded_alike(row, stored); });
    pair_in_order(by_id, [](const Sighting& row, const Sighting&) { return row.id_hash != 0; });
    pair_reworded();
    for_each_group(by_amount,
                   [&](const Indexes& rows, const Indexes& stored) { pair_redated(rows, stored); });
    count_same_day_suspects();
    count_absent();
    count_distinct_amounts();
    return std::move(result_);
  }

 private:
  // A statement that ends in mid-day on the balance that the next one starts from shares no row
  // with it, unless the day's rows add up to nothing.
  void leave_out_adjoining(const std::vector<const StatementRecord*>& statements) {
    if (statements.empty()) return;
    std::map<StatementId, Money> day_totals;
    const auto is_on_joint = [&](const Sighting* row) {
      const StatementRecord& stored = records_.statements.at(row->statement);
      return (adjoins_within_a_day(stored, *statements.front()) &&
              row->date == stored.period->to) ||
             (adjoins_within_a_day(*statements.back(), stored) && row->date == stored.period->from);
    };
    for (const Sighting* row : stored_) {
      if (is_on_joint(row)) day_totals[row->statement] += row->amount;
    }
    if (day_totals.empty()) return;
    std::erase_if(stored_, [&](const Sighting* row) {
      return is_on_joint(row) && !day_totals.at(row->statement).is_zero();
    });
  }

  // Within one layout a bank writes a row one way, so another number means another row, and so do
  // other words under another id.
  bool may_be_one(const Sighting& row, const Sighting& stored) {
    if (!is_other_layout(stored)) {
      if (name_other_numbers(records_.descriptors[row.descriptor],
                             records_.descriptors[stored.descriptor]))
        return false;
      if (row.id_hash != stored.id_hash) return text_of(row).letters() == text_of(stored).letters();
    }
    return text_of(row).agrees_with(text_of(stored));
  }

  // Whether their words alone show that two rows of one day and amount are one.
  bool is_worded_alike(const Sighting& row, const Sighting& stored) {
    if (is_other_layout(stored)) return text_of(row).plainly_agrees_with(text_of(stored));
    return row.id_hash != 0 && may_be_one(row, stored);
  }

  [[nodiscard]] bool is_taken(std::uint32_t stored) const {
    return taken_.contains(stored_[stored]->transaction);
  }

  [[nodiscard]] bool is_other_layout(const Sighting& stored) const {
    return records_.statements.at(stored.statement).layout != layout_;
  }

  // An export's first and last days may be partial.
  [[nodiscard]] bool is_whole_day_in_both(Date date) const {
    return file_days_.surrounds(date) && stored_days_.surrounds(date);
  }

  // Such an export would list both rows, if they were two. Only a later row proves that it goes on.
  [[nodiscard]] bool is_whole_day_in_either(const Sighting& stored) const {
    const Date date = stored.date;
    const std::optional<Period>& period = records_.statements.at(stored.statement).period;
    return (file_days_.surrounds(date) && date < last_file_row_) ||
           (period && period->from < date && date < std::min(period->to, last_stored_row_));
  }

  void take(std::uint32_t row, std::uint32_t stored) {
    result_.of_row[row] = stored_[stored]->transaction;
    taken_.insert(stored_[stored]->transaction);
    ++result_.matched;
  }

  const ComparableText& text_of(const Sighting& row) {
    return texts_.try_emplace(row.descriptor, records_.descriptors[row.descriptor]).first->second;
  }

  // Calls `visit` with the unmatched rows and stored sightings of each key that both sides have.
  template <typename Visit>
  void for_each_group(Key (*key_of)(const Sighting&), Visit visit) const {
    if (result_.matched == rows_.size()) return;
    // A stored sighting's index is offset by the number of rows, which sorts it after them.
    std::vector<std::pair<Key, std::uint32_t>> keyed;
    const auto row_count = static_cast<std::uint32_t>(rows_.size());
    keyed.reserve(row_count - result_.matched + stored_.size() - taken_.size());
    for (std::uint32_t row = 0; row < row_count; ++row) {
      if (result_.of_row[row] == 0) keyed.emplace_back(key_of(rows_[row]), row);
    }
    for (std::uint32_t stored = 0; stored < stored_.size(); ++stored) {
      if (!is_taken(stored)) keyed.emplace_back(key_of(*stored_[stored]), row_count + stored);
    }
    std::sort(keyed.begin(), keyed.end());

    Indexes rows;
    Indexes stored;
    for (std::size_t at = 0; at < keyed.size(); ++at) {
      const auto& [key, index] = keyed[at];
      index < row_count ? rows.push_back(index) : stored.push_back(index - row_count);
      if (at + 1 < keyed.size() && keyed[at + 1].first == key) continue;
      if (!rows.empty() && !stored.empty()) visit(rows, stored);
      rows.clear();
      stored.clear();
    }
  }

  template <typename Allows>
  void pair_in_order(Key (*key_of)(const Sighting&), Allows allows) {
    for_each_group(key_of, [&](const Indexes& rows, const Indexes& stored) {
      auto row = rows.begin();
      for (const std::uint32_t candidate : stored) {
        if (row == rows.end()) break;
        if (!is_taken(candidate) && allows(rows_[*row], *stored_[candidate])) {
          take(*row++, candidate);
        }
      }
    });
  }

  // Gives `row` the first of the candidates around `start` that `fits`, which leaves the pool.
  template <typename Pool, typename Fits>
  void take_nearby(std::uint32_t row, Pool& pool, typename Pool::iterator start, Fits fits) {
    auto after = start;
    auto before = start;
    for (int step = 0; step < 2 * kNeighbours; ++step) {
      const bool forward = step % 2 == 0;
      if (forward ? after == pool.end() : before == pool.begin()) continue;
      const auto candidate = forward ? after++ : --before;
      if (is_taken(candidate->second) || !fits(*stored_[candidate->second])) continue;
      take(row, candidate->second);
      pool.erase(candidate);
      return;
    }
  }

  // Among the rows of one day and amount. `fits` is asked until it accepts, and that pair is made.
  template <typename Fits>
  void pair_by_wording(Fits fits) {
    for_each_group(by_day, [&](const Indexes& rows, const Indexes& stored) {
      std::multimap<std::string_view, std::uint32_t> pool;
      for (const std::uint32_t index : stored)
        pool.emplace(text_of(*stored_[index]).letters(), index);
      for (const std::uint32_t row : rows) {
        take_nearby(row, pool, pool.lower_bound(text_of(rows_[row]).letters()),
                    [&](const Sighting& candidate) { return fits(rows_[row], candidate); });
      }
    });
  }

  // Where words do not settle it, the rows around must show that the two exports overlap.
  void pair_reworded() {
    const bool coincide = exports_coincide();
    const bool overlap = coincide || result_.matched > 0;
    pair_by_wording([&](const Sighting& row, const Sighting& stored) {
      const bool is_whole = is_whole_day_in_either(stored);
      const bool is_borne_out = (overlap && is_whole) ||
                                (coincide && (is_other_layout(stored) ||
                                              text_of(row).plainly_agrees_with(text_of(stored))));
      if (!is_borne_out || !may_be_one(row, stored)) return false;
      if (!is_whole || !is_other_layout(stored)) result_.reworded.add(row.date);
      return true;
    });
    if (!coincide) return;
    pair_in_order(by_day, [&](const Sighting& row, const Sighting& stored) {
      if (is_other_layout(stored)) return true;
      if (!is_whole_day_in_both(row.date)) return false;
      result_.reworded.add(row.date);
      return true;
    });
  }

  // A row has moved if an export that covers its other date does not have it there, and either the
  // bank kept its id or the two formats date rows differently. Rows only ever post later, so on an
  // export's first day, which may be partial, only an id is proof enough.
  [[nodiscard]] bool has_moved(const Sighting& row, const Sighting& stored) const {
    const bool keeps_id = row.id_hash != 0 && row.id_hash == stored.id_hash;
    if (!keeps_id && !is_other_layout(stored)) return false;
    const auto [earlier, later] = std::minmax(row.date, stored.date);
    const bool is_file_later = row.date > stored.date;
    const DaySet& with_later = is_file_later ? file_days_ : stored_days_;
    const DaySet& with_earlier = is_file_later ? stored_days_ : file_days_;
    if (keeps_id ? with_later.contains(earlier) : with_later.surrounds(earlier)) return true;
    // A stated period may run past the day of the download, so only a later row proves it.
    return with_earlier.surrounds(later) &&
           (is_file_later ? last_stored_row_ : last_file_row_) > later;
  }

  void pair_redated(const Indexes& rows, const Indexes& stored) {
    std::multimap<Date, std::uint32_t> pool;
    for (const std::uint32_t index : stored) pool.emplace(stored_[index]->date, index);
    const std::size_t matched_before = result_.matched;
    for (const std::uint32_t index : rows) {
      const Sighting& row = rows_[index];
      take_nearby(index, pool, pool.lower_bound(row.date), [&](const Sighting& candidate) {
        if (!is_nearby(row, candidate)) return false;
        return has_moved(row, candidate) && text_of(row).agrees_with(text_of(candidate));
      });
    }
    result_.redated += result_.matched - matched_before;
    if (rows.size() == 1 && stored.size() == 1 && !pool.empty()) {
      const Sighting& row = rows_[rows.front()];
      const Sighting& other = *stored_[stored.front()];
      if (!is_other_layout(other) || !is_nearby(row, other)) return;
      const bool overlap = file_days_.contains(other.date) || stored_days_.contains(row.date);
      if (overlap || text_of(row).agrees_with(text_of(other))) result_.suspect.add(row.date);
    }
  }

  void count_same_day_suspects() {
    for_each_group(by_day, [&](const Indexes& rows, const Indexes& stored) {
      std::unordered_set<TransactionId> left;
      for (const std::uint32_t index : stored) left.insert(stored_[index]->transaction);
      result_.suspect.add(rows_[rows.front()].date, std::min(rows.size(), left.size()));
    });
  }

  // True when nearly every row on the shared days has a counterpart of its day and amount. They are
  // then two exports of the same rows, however differently they word them.
  [[nodiscard]] bool exports_coincide() const {
    std::size_t coinciding = result_.matched;
    for_each_group(by_day, [&](const Indexes& rows, const Indexes& stored) {
      coinciding += std::min(rows.size(), stored.size());
    });
    return coinciding >= 2 &&
           5 * coinciding >= 4 * std::min(result_.shared_days_rows, result_.shared_days_stored);
  }

  template <typename Counts>
  [[nodiscard]] std::size_t count_stored(Counts counts) const {
    std::vector<TransactionId> ids;
    for (const Sighting* sighting : stored_) {
      if (counts(*sighting)) ids.push_back(sighting->transaction);
    }
    std::sort(ids.begin(), ids.end());
    return std::unique(ids.begin(), ids.end()) - ids.begin();
  }

  void count_shared_days() {
    result_.shared_days_rows = std::count_if(rows_.begin(), rows_.end(), [&](const Sighting& row) {
      return stored_days_.contains(row.date);
    });
    result_.shared_days_stored =
        count_stored([&](const Sighting& stored) { return file_days_.contains(stored.date); });
  }

  // An export's first and last days may be partial, unless it gives a stored row's id to a new one.
  void count_absent() {
    std::set<std::pair<KeyedHash, Date>> new_ids;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const bool is_new_on_edge =
          result_.of_row[row] == 0 && !file_days_.surrounds(rows_[row].date);
      if (is_new_on_edge && rows_[row].id_hash != 0)
        new_ids.emplace(rows_[row].id_hash, rows_[row].date);
    }
    result_.absent = count_stored([&](const Sighting& stored) {
      return !taken_.contains(stored.transaction) &&
             (file_days_.surrounds(stored.date) || new_ids.contains({stored.id_hash, stored.date}));
    });
  }

  void count_distinct_amounts() {
    std::unordered_set<std::int64_t> amounts;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (result_.of_row[row] != 0) amounts.insert(rows_[row].amount.minor());
    }
    result_.distinct_amounts = amounts.size();
  }

  const BankRecords& records_;
  std::span<const Sighting> rows_;
  KeyedHash layout_;
  DaySet file_days_;
  DaySet stored_days_;
  Date last_file_row_;
  Date last_stored_row_;
  std::vector<const Sighting*> stored_;
  std::unordered_set<TransactionId> taken_;
  std::unordered_map<std::uint32_t, ComparableText> texts_;
  RowMatches result_;
};

}  // namespace

RowMatches match_rows(const BankRecords& records, AccountId account, const IncomingRows& incoming) {
  return Matcher(records, account, incoming).run();
}

AccountMatches match_accounts(const BankRecords& records, AccountId from, AccountId into) {
  AccountMatches result;
  std::unordered_set<TransactionId> seen;
  for (const Sighting& sighting : records.sightings_in(from)) {
    if (seen.insert(sighting.transaction).second) result.rows.push_back(sighting);
  }
  result.matches = match_rows(records, into, {result.rows, records.statements_of(from)});
  return result;
}

}  // namespace ledgerveil::vault
