#include "vault/merge/two_exports.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"

namespace ledgerveil::vault {
namespace {

bool adjoins(const StatementRecord& earlier, const StatementRecord& later) {
  return earlier.period && later.period && earlier.period->to <= later.period->from &&
         earlier.hands_balance_to(later);
}

bool name_other_numbers(const Descriptor& left, const Descriptor& right) {
  return !left.identifiers.empty() && !right.identifiers.empty() &&
         std::find_first_of(left.identifiers.begin(), left.identifiers.end(),
                            right.identifiers.begin(),
                            right.identifiers.end()) == left.identifiers.end();
}

// A bank's own formats, and any list with a balance, date a row by its posting.
bool may_date_by_purchase(const StatementRecord& statement, const Sighting& row) {
  const std::string& format = statement.source.format;
  return row.days_to_post == 0 && !statement.opening && !format.starts_with("camt") &&
         !text::is_one_of(format, {"OFX", "MT940"});
}

}  // namespace

DaySet days_of(const Statements& statements) {
  std::vector<Period> periods;
  for (const StatementRecord* statement : statements) {
    if (statement->period) periods.push_back(*statement->period);
  }
  return DaySet(std::move(periods));
}

TwoExports::TwoExports(const BankRecords& records, AccountId account, const IncomingRows& incoming)
    : records_(records),
      held_(records.sightings_in(account)),
      incoming_(incoming.statements),
      file_days_(days_of(incoming.statements)),
      stored_days_(days_of(records.statements_of(account))) {
  for (const Sighting& stored : held_) last_stored_row_ = std::max(last_stored_row_, stored.date);
  for (const Sighting& row : incoming.rows) last_file_row_ = std::max(last_file_row_, row.date);
}

// A statement that ends on the balance that the next one starts from shares no row with it, even
// in mid-day, unless that day's rows add up to nothing.
std::vector<const Sighting*> TwoExports::within_reach() const {
  std::vector<const Sighting*> near;
  for (const Sighting& stored : held_) {
    if (file_days_.is_near(stored.date, kPostingDays)) near.push_back(&stored);
  }
  std::map<StatementId, Money> joint_totals;
  for (const Sighting* stored : near) {
    const StatementRecord& statement = statement_of(*stored);
    if (!adjoins(statement, *incoming_.front()) && !adjoins(*incoming_.back(), statement)) continue;
    joint_totals[stored->statement] += file_days_.contains(stored->date) ? stored->amount : Money();
  }
  std::erase_if(near, [&](const Sighting* stored) {
    const auto total = joint_totals.find(stored->statement);
    return total != joint_totals.end() &&
           (!total->second.is_zero() || !file_days_.contains(stored->date));
  });
  return near;
}

const ComparableText& TwoExports::text_of(const Sighting& row) {
  return texts_.try_emplace(row.descriptor, records_.descriptors[row.descriptor]).first->second;
}

bool TwoExports::is_other_layout(const Sighting& stored) const {
  return statement_of(stored).source.layout != incoming_.front()->source.layout;
}

// Within one layout a bank writes a row one way, so another number means another row, and so do
// other words under another id.
bool TwoExports::may_be_one(const Sighting& row, const Sighting& stored) {
  if (!is_other_layout(stored)) {
    const DescriptorTable& descriptors = records_.descriptors;
    if (name_other_numbers(descriptors[row.descriptor], descriptors[stored.descriptor]))
      return false;
    if (row.id_hash != stored.id_hash) return text_of(row).letters() == text_of(stored).letters();
  }
  return text_of(row).agrees_with(text_of(stored));
}

bool TwoExports::is_whole_day_in_both(Date date) const {
  return file_days_.surrounds(date) && stored_days_.surrounds(date);
}

// Only a later row proves that an export goes on.
bool TwoExports::is_whole_day_in_either(const Sighting& stored) const {
  const Date date = stored.date;
  const std::optional<Period>& period = statement_of(stored).period;
  return (file_days_.surrounds(date) && date < last_file_row_) ||
         (period && period->from < date && date < std::min(period->to, last_stored_row_));
}

bool TwoExports::is_vouched_for(const Sighting& stored) const {
  return statement_of(stored).vouches_for(stored.date) ||
         std::any_of(incoming_.begin(), incoming_.end(), [&](const StatementRecord* statement) {
           return statement->vouches_for(stored.date);
         });
}

// A row has moved if an export that covers its other date does not have it there, and either the
// bank kept its id or the two formats date rows differently. Rows only ever post later, so on an
// export's first day, which may be partial, only an id is proof enough.
bool TwoExports::has_moved(const Sighting& row, const Sighting& stored) const {
  const bool keeps_id = row.id_hash != 0 && row.id_hash == stored.id_hash;
  const bool is_file_later = row.date > stored.date;
  const auto [earlier, later] = std::minmax(row.date, stored.date);
  if (is_other_layout(stored)) {
    // An id that two formats share is no running number.
    if (keeps_id || later - earlier == (is_file_later ? row : stored).days_to_post) return true;
  } else if (!keeps_id) {
    return false;
  }
  const DaySet& with_later = is_file_later ? file_days_ : stored_days_;
  const DaySet& with_earlier = is_file_later ? stored_days_ : file_days_;
  if (keeps_id ? with_later.contains(earlier) : with_later.surrounds(earlier)) return true;
  // A stated period may run past the day of the download, so only a later row proves it.
  return with_earlier.surrounds(later) &&
         (is_file_later ? last_stored_row_ : last_file_row_) > later;
}

bool TwoExports::could_have_posted(const Sighting& row, const Sighting& stored) const {
  return row.date > stored.date ? may_date_by_purchase(statement_of(stored), stored)
                                : may_date_by_purchase(*incoming_.front(), row);
}

std::optional<Money> TwoExports::shared_sum(StatementId statement) const {
  const StatementRecord& stored = records_.statements.at(statement);
  if (!stored.period || !incoming_.front()->period) return std::nullopt;
  const bool is_file_later = incoming_.front()->period->from >= stored.period->from;
  const StatementRecord& earlier = is_file_later ? stored : *incoming_.back();
  const StatementRecord& later = is_file_later ? *incoming_.front() : stored;
  const std::optional<Money> end = earlier.balance_after();
  const std::optional<Money> start = later.balance_before();
  return end && start ? std::optional(*end - *start) : std::nullopt;
}

}  // namespace ledgerveil::vault
