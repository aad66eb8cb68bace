// What the periods, balances and words of a file and of an account's earlier statements say of one
// row of each that have the same amount.
#pragma once

#include <unordered_map>
#include <vector>

#include "core/day_set.hpp"
#include "vault/merge/match_rows.hpp"
#include "vault/merge/same_text.hpp"

namespace ledgerveil::vault {

// The longest that a purchase takes to post.
inline constexpr int kPostingDays = 5;

class TwoExports {
 public:
  TwoExports(const BankRecords& records, AccountId account, const IncomingRows& incoming);

  [[nodiscard]] const DaySet& file_days() const { return file_days_; }
  [[nodiscard]] const DaySet& stored_days() const { return stored_days_; }
  // The account's sightings that the file could hold too.
  [[nodiscard]] std::vector<const Sighting*> within_reach() const;

  [[nodiscard]] const ComparableText& text_of(const Sighting& row);
  [[nodiscard]] bool is_other_layout(const Sighting& stored) const;
  // Nothing in their words shows two rows of one day to be two.
  [[nodiscard]] bool may_be_one(const Sighting& row, const Sighting& stored);

  // An export's first and last days may be partial.
  [[nodiscard]] bool is_whole_day_in_both(Date date) const;
  // Such an export would list both rows, if they were two.
  [[nodiscard]] bool is_whole_day_in_either(const Sighting& stored) const;
  [[nodiscard]] bool is_vouched_for(const Sighting& stored) const;

  // Whether the periods show that two rows on nearby days are one, under two dates.
  [[nodiscard]] bool has_moved(const Sighting& row, const Sighting& stored) const;
  // Whether the earlier of the two could be dated by its purchase, and the later by its posting.
  [[nodiscard]] bool could_have_posted(const Sighting& row, const Sighting& stored) const;
  // The sum of the rows that the file and a statement share, if their balances give it.
  [[nodiscard]] std::optional<Money> shared_sum(StatementId statement) const;

 private:
  [[nodiscard]] const StatementRecord& statement_of(const Sighting& stored) const {
    return records_.statements.at(stored.statement);
  }

  const BankRecords& records_;
  const std::vector<Sighting>& held_;
  const Statements& incoming_;
  DaySet file_days_;
  DaySet stored_days_;
  Date last_file_row_;
  Date last_stored_row_;
  std::unordered_map<std::uint32_t, ComparableText> texts_;
};

[[nodiscard]] DaySet days_of(const Statements& statements);

}  // namespace ledgerveil::vault
