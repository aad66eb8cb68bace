#include "vault/merge/match_rows.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "vault/merge/row_pairs.hpp"
#include "vault/merge/two_exports.hpp"

namespace ledgerveil::vault {
namespace {

using Key = RowPairs::Key;
using Indexes = RowPairs::Indexes;
using Candidates = std::vector<const Sighting*>;

Key by_all(const Sighting& row) {
  return {row.date.days(), row.amount.minor(), row.descriptor, row.id_hash};
}
Key by_text(const Sighting& row) { return {row.date.days(), row.amount.minor(), row.descriptor}; }
Key by_id(const Sighting& row) { return {row.date.days(), row.amount.minor(), row.id_hash}; }
Key by_day(const Sighting& row) { return {row.date.days(), row.amount.minor()}; }
Key by_amount(const Sighting& row) { return {row.amount.minor()}; }

bool is_nearby(const Sighting& left, const Sighting& right) {
  return left.date != right.date && std::abs(left.date - right.date) <= kPostingDays;
}

// One of each transaction.
Candidates distinct(const Candidates& sightings) {
  Candidates kept;
  std::unordered_set<TransactionId> seen;
  for (const Sighting* sighting : sightings) {
    if (seen.insert(sighting->transaction).second) kept.push_back(sighting);
  }
  return kept;
}

class Matcher {
 public:
  Matcher(const BankRecords& records, AccountId account, const IncomingRows& incoming)
      : rows_(incoming.rows),
        held_(records.sightings_in(account)),
        answer_(incoming.overlap),
        exports_(records, account, incoming),
        pairs_(rows_, exports_.within_reach()) {}

  RowMatches run() && {
    if (!pairs_.stored().empty()) {
      count_shared_days();
      pair_by_evidence();
      settle_leftovers();
      find_absent();
    }
    result_.of_row = pairs_.of_row();
    result_.matched = pairs_.count();
    result_.distinct_amounts = matched_amounts().size();
    return std::move(result_);
  }

 private:
  struct Leftover {
    std::uint32_t row = 0;
    const Sighting* stored = nullptr;
  };

  // From the strongest to the weakest, so that a loose match never takes an exact one's place.
  void pair_by_evidence() {
    const auto always = [](const Sighting&, const Sighting&) { return true; };
    pairs_.pair_in_order(by_all, always);
    pairs_.pair_in_order(by_text, always);
    pair_by_wording([&](const Sighting& row, const Sighting& stored) {
      return text_of(row).letters() == text_of(stored).letters() &&
             exports_.may_be_one(row, stored);
    });
    pair_by_wording([&](const Sighting& row, const Sighting& stored) {
      return exports_.is_other_layout(stored)
                 ? text_of(row).plainly_agrees_with(text_of(stored))
                 : row.id_hash != 0 && exports_.may_be_one(row, stored);
    });
    pairs_.pair_in_order(by_id,
                         [](const Sighting& row, const Sighting&) { return row.id_hash != 0; });
    const bool coincide = exports_coincide();
    pair_reworded(coincide);
    pair_redated([&](const Sighting& row, const Sighting& stored) {
      return text_of(row).agrees_with(text_of(stored));
    });
    pairs_.pair_in_order(by_day, [&](const Sighting&, const Sighting& stored) {
      return exports_.is_other_layout(stored) && exports_.is_vouched_for(stored);
    });
    if (!coincide || result_.shared_days_rows < 3) return;
    pair_redated(
        [&](const Sighting&, const Sighting& stored) { return exports_.is_other_layout(stored); });
  }

  const ComparableText& text_of(const Sighting& row) { return exports_.text_of(row); }

  // Among the rows of one day and amount. `fits` is asked until it accepts, and that pair is made.
  template <typename Fits>
  void pair_by_wording(Fits fits) {
    const auto letters = [&](const Sighting& row) -> std::string_view {
      return text_of(row).letters();
    };
    pairs_.pair_neighbours(by_day, letters, fits);
  }

  // Where words do not settle it, the rows around must show that the two exports overlap.
  void pair_reworded(bool coincide) {
    const bool overlap = coincide || pairs_.count() > 0;
    pair_by_wording([&](const Sighting& row, const Sighting& stored) {
      const bool is_other_layout = exports_.is_other_layout(stored);
      const bool is_whole = exports_.is_whole_day_in_either(stored);
      const bool is_borne_out =
          (overlap && is_whole) ||
          (coincide && (is_other_layout || text_of(row).plainly_agrees_with(text_of(stored))));
      if (!is_borne_out || !exports_.may_be_one(row, stored)) return false;
      if (!is_whole || !is_other_layout) result_.doubts.reworded.add(row.date);
      return true;
    });
    if (!coincide) return;
    pairs_.pair_in_order(by_day, [&](const Sighting& row, const Sighting& stored) {
      if (exports_.is_other_layout(stored)) return true;
      if (!exports_.is_whole_day_in_both(row.date)) return false;
      result_.doubts.reworded.add(row.date);
      return true;
    });
  }

  template <typename Fits>
  void pair_redated(Fits fits) {
    const std::size_t before = pairs_.count();
    pairs_.pair_neighbours(
        by_amount, [](const Sighting& row) { return row.date; },
        [&](const Sighting& row, const Sighting& stored) {
          return is_nearby(row, stored) && exports_.has_moved(row, stored) && fits(row, stored);
        });
    result_.redated += pairs_.count() - before;
  }

  // True when nearly every row on the shared days has a counterpart of its amount, on its day or,
  // in another format, near it. They are then two exports of the same rows, however they word them.
  [[nodiscard]] bool exports_coincide() const {
    const auto is_nearly_all = [&](std::size_t count) {
      return 5 * count >= 4 * std::min(result_.shared_days_rows, result_.shared_days_stored);
    };
    RowPairs trial = pairs_;
    trial.pair_in_order(by_day, [](const Sighting&, const Sighting&) { return true; });
    if (trial.count() >= 2 && is_nearly_all(trial.count())) return true;
    std::set<Money> amounts;
    trial.pair_neighbours(
        by_amount, [](const Sighting& row) { return row.date; },
        [&](const Sighting& row, const Sighting& stored) {
          const bool fits = is_nearby(row, stored) && exports_.is_other_layout(stored) &&
                            exports_.has_moved(row, stored);
          if (fits) amounts.insert(row.amount);
          return fits;
        });
    return !amounts.empty() && amounts.size() + trial.count() >= 6 && is_nearly_all(trial.count());
  }

  // Rows that are still free, beside a free stored one of their amount on the same or a nearby day.
  std::vector<Leftover> find_leftovers() {
    std::vector<Leftover> leftovers;
    pairs_.for_each_group(by_day, [&](const Indexes& rows, const Candidates& sightings) {
      const Candidates stored = distinct(sightings);
      for (std::size_t at = 0; at < std::min(rows.size(), stored.size()); ++at) {
        leftovers.push_back({rows[at], stored[at]});
      }
    });
    pairs_.for_each_group(by_amount, [&](const Indexes& rows, const Candidates& sightings) {
      if (rows.size() != 1 || distinct(sightings).size() != 1) return;
      const Sighting& row = rows_[rows.front()];
      const Sighting& stored = *sightings.front();
      if (!exports_.is_other_layout(stored) || !is_nearby(row, stored)) return;
      if (exports_.file_days().contains(stored.date) || exports_.stored_days().contains(row.date) ||
          text_of(row).agrees_with(text_of(stored))) {
        leftovers.push_back({rows.front(), &stored});
      }
    });
    return leftovers;
  }

  // Where the two exports meet, in formats that word or date a row differently. Anywhere else two
  // payments are far likelier than one, and so they are for an amount that is paid again and again.
  bool is_open_question(const Sighting& row, const Sighting& stored) {
    if (!exports_.is_other_layout(stored) || rows_.size() < 2 || held_.size() < 2) return false;
    if (row.date == stored.date) return !exports_.is_whole_day_in_either(stored);
    if (!exports_.could_have_posted(row, stored) || !text_of(row).agrees_with(text_of(stored))) {
      return false;
    }
    const auto is_repeat = [&](const Sighting& other) {
      return &other != &row && other.transaction != stored.transaction &&
             other.amount == row.amount &&
             (other.descriptor == row.descriptor || other.descriptor == stored.descriptor);
    };
    return std::none_of(rows_.begin(), rows_.end(), is_repeat) &&
           std::none_of(held_.begin(), held_.end(), is_repeat);
  }

  // By the balances, else by the owner's answer.
  void settle_leftovers() {
    const std::vector<Leftover> leftovers = find_leftovers();
    std::map<StatementId, Money> matched_sums;
    std::map<StatementId, Money> leftover_sums;
    for (const Sighting* stored : pairs_.stored()) {
      if (pairs_.is_taken(*stored)) matched_sums[stored->statement] += stored->amount;
    }
    for (const auto& [row, stored] : leftovers) leftover_sums[stored->statement] += stored->amount;

    for (const auto& [index, stored] : leftovers) {
      if (pairs_.is_taken(*stored)) continue;
      const Sighting& row = rows_[index];
      const StatementId statement = stored->statement;
      const std::optional<Money> shared = exports_.shared_sum(statement);
      Overlap overlap = answer_;
      if (shared == matched_sums[statement] + leftover_sums[statement]) overlap = Overlap::kSame;
      if (shared == matched_sums[statement] && !leftover_sums[statement].is_zero()) {
        overlap = Overlap::kSeparate;
      }
      if (overlap == Overlap::kSame) pairs_.take(index, *stored);
      if (overlap != Overlap::kUnknown) continue;
      Doubts& doubts = result_.doubts;
      (is_open_question(row, *stored) ? doubts.open : doubts.suspect).add(row.date);
    }
  }

  template <typename Counts>
  [[nodiscard]] std::vector<TransactionId> stored_where(Counts counts) const {
    std::vector<TransactionId> ids;
    for (const Sighting* sighting : pairs_.stored()) {
      if (counts(*sighting)) ids.push_back(sighting->transaction);
    }
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
  }

  void count_shared_days() {
    result_.shared_days_rows = std::count_if(rows_.begin(), rows_.end(), [&](const Sighting& row) {
      return exports_.stored_days().contains(row.date);
    });
    result_.shared_days_stored = stored_where([&](const Sighting& stored) {
                                   return exports_.file_days().contains(stored.date);
                                 }).size();
  }

  // An export's first and last days may be partial, unless it gives a stored row's id to a new one.
  void find_absent() {
    const DaySet& days = exports_.file_days();
    std::set<std::pair<KeyedHash, Date>> new_ids;
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      const Sighting& row = rows_[at];
      if (pairs_.of_row()[at] != 0) continue;
      if (exports_.stored_days().surrounds(row.date)) ++result_.unexpected;
      if (row.id_hash != 0 && !days.surrounds(row.date)) new_ids.emplace(row.id_hash, row.date);
    }
    result_.absent = stored_where([&](const Sighting& stored) {
      return !pairs_.is_taken(stored) &&
             (days.surrounds(stored.date) || new_ids.contains({stored.id_hash, stored.date}));
    });
  }

  [[nodiscard]] std::unordered_set<std::int64_t> matched_amounts() const {
    std::unordered_set<std::int64_t> amounts;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (pairs_.of_row()[row] != 0) amounts.insert(rows_[row].amount.minor());
    }
    return amounts;
  }

  std::span<const Sighting> rows_;
  const std::vector<Sighting>& held_;
  Overlap answer_;
  TwoExports exports_;
  RowPairs pairs_;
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
