#include "vault/merge/batch.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

namespace ledgerveil::vault {
namespace {

StatementRecord record_of(const importers::Statement& statement, Currency currency,
                          const Hasher& hasher) {
  StatementRecord record = {.number = AccountNumber::of(statement.account_number, hasher),
                            .bank = hasher.of_number(statement.bank_id),
                            .period = statement.period,
                            .is_period_stated = statement.period.has_value(),
                            .stated_type = statement.account_type,
                            .stated_currency = statement.currency,
                            .service = statement.service};
  std::vector<KeyedHash> unused;
  for (const std::string& name : statement.holder_names) {
    record.holder_names.push_back(mask(name, hasher, unused));
  }
  if (statement.opening) record.opening = statement.opening->amount.in(currency);
  if (statement.closing) {
    record.closing = {statement.closing->date, statement.closing->amount.in(currency)};
  }
  for (const importers::Row& row : statement.rows) {
    record.period = Period{row.date, row.date}.joined(record.period);
    record.row_total += row.amount.in(currency);
  }
  return record;
}

// Oldest first, and within a day in the order in which they happened.
std::vector<std::uint32_t> chronological_order(const std::vector<importers::Row>& rows) {
  std::vector<std::uint32_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  if (!rows.empty() && rows.front().date > rows.back().date) {
    std::reverse(order.begin(), order.end());
  }
  std::stable_sort(order.begin(), order.end(),
                   [&](std::uint32_t a, std::uint32_t b) { return rows[a].date < rows[b].date; });
  return order;
}

// Two downloads joined into one file repeat the rows on which they overlap, ids and all. Pages of
// one statement do not, and show it by carrying their balance on.
class RepeatFinder {
 public:
  explicit RepeatFinder(bool is_needed) : is_needed_(is_needed) {}

  void start_statement(const StatementRecord& next) {
    for (const auto& [key, count] : current_) {
      earlier_[key] = std::max(earlier_[key], count);
      const auto& [id, date, amount, descriptor] = key;
      earlier_without_ids_.emplace(date, amount, descriptor);
    }
    current_.clear();
    first_unproven_day_.reset();
    carries_on_ = next.opening && next.opening == last_balance_;
    last_balance_ = next.balance_after();
    starts_again_ =
        next.opening && next.period && !starts_.emplace(next.period->from, *next.opening).second;
  }

  bool is_repeat(const Sighting& row) {
    if (!is_needed_) return false;
    const Key key = {row.id_hash, row.date, row.amount, row.descriptor};
    const auto found = earlier_.find(key);
    const int seen = ++current_[key];
    const bool could_repeat = !carries_on_ && (row.id_hash != 0 || starts_again_);
    if (could_repeat && found != earlier_.end()) return seen <= found->second;
    if (!carries_on_) note_if_unproven(row);
    return false;
  }

  [[nodiscard]] bool has_unproven_repeats() const { return has_unproven_repeats_; }

 private:
  // Under other ids, rows of one day may well be twins that two reports split.
  void note_if_unproven(const Sighting& row) {
    if (!earlier_without_ids_.contains({row.date, row.amount, row.descriptor})) return;
    if (!first_unproven_day_) first_unproven_day_ = row.date;
    has_unproven_repeats_ |= row.id_hash == 0 || row.date != first_unproven_day_;
  }

  using Key = std::tuple<KeyedHash, Date, Money, std::uint32_t>;

  bool is_needed_;
  bool carries_on_ = false;
  bool starts_again_ = false;  // On the day, and from the balance, that an earlier one did.
  std::optional<Money> last_balance_;
  std::set<std::pair<Date, Money>> starts_;
  std::map<Key, int> earlier_;
  std::map<Key, int> current_;
  std::set<std::tuple<Date, Money, std::uint32_t>> earlier_without_ids_;
  std::optional<Date> first_unproven_day_;
  bool has_unproven_repeats_ = false;
};

// `place_of_row` is 1 + the index in the batch, or 0 for a row that was left out.
void add_parts_and_links(const importers::Statement& statement,
                         const std::vector<std::uint32_t>& place_of_row, const Hasher& hasher,
                         Batch& batch) {
  std::vector<KeyedHash> unused;
  Money rest;
  for (std::size_t at = 0; at < statement.parts.size(); ++at) {
    const importers::Part& part = statement.parts[at];
    if (place_of_row.at(part.row) == 0) continue;
    const std::size_t row = place_of_row[part.row] - 1;
    if (at == 0 || statement.parts[at - 1].row != part.row) rest = batch.rows[row].amount;
    // The last takes what rounding leaves over.
    const bool is_last =
        at + 1 == statement.parts.size() || statement.parts[at + 1].row != part.row;
    const Money amount = is_last ? rest : part.amount.in(batch.currency);
    rest -= amount;
    batch.parts.emplace_back(
        row, StatedPart{amount, part.activity, mask(part.bank_category, hasher, unused)});
  }
  for (const auto& [row, reference] : statement.links) {
    if (place_of_row.at(row) == 0 || reference.empty()) continue;
    batch.links.emplace(place_of_row[row] - 1,
                        hasher.of_text(statement.service + '\n' + std::string(reference)));
  }
}

void add_rows(const importers::Statement& statement, const Hasher& hasher,
              DescriptorTable& descriptors, RepeatFinder& repeats, Batch& batch) {
  const auto index = static_cast<StatementId>(batch.statements.size() - 1);
  std::vector<std::uint32_t> place_of_row(statement.rows.size());
  std::vector<bool> is_repeated(place_of_row.size());
  for (const std::uint32_t at : chronological_order(statement.rows)) {
    const importers::Row& row = statement.rows[at];
    const Money amount = row.amount.in(batch.currency);
    if (!row.amount.fits(batch.currency)) ++batch.rounded_count;
    if (amount.is_zero()) {
      ++batch.zero_count;
      continue;
    }
    const Sighting sighting = {.amount = amount,
                               .id_hash = hasher.of_text(row.id),
                               .date = row.date,
                               .statement = index,
                               .descriptor = descriptors.intern(row, hasher)};
    if (repeats.is_repeat(sighting)) {
      ++batch.repeated_count;
      is_repeated[at] = true;
      continue;
    }
    batch.rows.push_back(sighting);
    place_of_row[at] = static_cast<std::uint32_t>(batch.rows.size());
  }
  add_parts_and_links(statement, place_of_row, hasher, batch);
  for (const importers::Correction& correction : statement.corrections) {
    const std::optional<std::size_t> row = correction.replacement_row;
    if (row && is_repeated.at(*row)) continue;
    batch.corrections.push_back({index, hasher.of_text(correction.corrected_id), correction.date,
                                 row ? place_of_row.at(*row) : 0,
                                 correction.deleted_amount.in(batch.currency)});
  }
}

}  // namespace

std::vector<StatementGroup> group_by_account(const importers::Reading& reading,
                                             bool ignore_numbers) {
  using Key = std::tuple<std::optional<Currency>, std::string_view, std::string_view, AccountType>;
  std::map<Key, std::size_t> places;
  std::vector<StatementGroup> groups;
  for (const importers::Statement& statement : reading.statements) {
    if (statement.rows.empty() && statement.corrections.empty() && !statement.closing &&
        statement.account_number.empty()) {
      continue;
    }
    const Key key = ignore_numbers ? Key{statement.currency, {}, {}, {}}
                                   : Key{statement.currency, statement.account_number,
                                         statement.bank_id, statement.account_type};
    const auto [place, is_new] = places.try_emplace(key, groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(&statement);
  }
  return groups;
}

KeyedHash layout_hash(const importers::Reading& reading, const Hasher& hasher) {
  return hasher.of_text(reading.format + '\n' + reading.layout);
}

Batch make_batch(const StatementGroup& group, Currency currency, KeyedHash layout,
                 const Hasher& hasher, DescriptorTable& descriptors) {
  Batch batch = {.type = group.front()->account_type, .currency = currency};
  std::size_t row_count = 0;
  bool mixes_accounts = false;
  for (const importers::Statement* statement : group) {
    row_count += statement->rows.size();
    mixes_accounts |= statement->account_number != group.front()->account_number;
  }
  batch.rows.reserve(row_count);

  RepeatFinder repeats(group.size() > 1 && !mixes_accounts);
  for (const importers::Statement* statement : group) {
    StatementRecord record = record_of(*statement, currency, hasher);
    record.layout = layout;
    if (mixes_accounts) {  // No one part's balance is the whole's.
      record.opening.reset();
      record.closing.reset();
    }
    repeats.start_statement(record);
    batch.statements.push_back(std::move(record));
    add_rows(*statement, hasher, descriptors, repeats, batch);
  }
  batch.has_unproven_repeats = repeats.has_unproven_repeats();
  return batch;
}

}  // namespace ledgerveil::vault
