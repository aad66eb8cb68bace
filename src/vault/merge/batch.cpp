#include "vault/merge/batch.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

#include "vault/mask.hpp"
#include "vault/merge/pasted_downloads.hpp"

namespace ledgerveil::vault {
namespace {

using RowOrder = std::vector<std::uint32_t>;

// Oldest first, and within a day in the order in which they happened. Amounts of zero are left out,
// unless they have parts.
RowOrder chronological_order(const importers::Statement& statement, Currency currency) {
  const std::span<const importers::Booking> rows = statement.rows.bookings();
  std::set<std::size_t> parted;
  for (const importers::Part& part : statement.parts) parted.insert(part.row);
  RowOrder order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](std::uint32_t at) {
    return rows[at].amount.in(currency).is_zero() && !parted.contains(at);
  });
  if (!rows.empty() && rows.front().date > rows.back().date) {
    std::reverse(order.begin(), order.end());
  }
  const auto by_date = [&](std::uint32_t a, std::uint32_t b) {
    return rows[a].date < rows[b].date;
  };
  if (!std::is_sorted(order.begin(), order.end(), by_date)) {
    std::stable_sort(order.begin(), order.end(), by_date);
  }
  return order;
}

class BatchMaker {
 public:
  BatchMaker(const StatementGroup& group, const Source& source, const Hasher& hasher, Batch& batch)
      : source_(source),
        hasher_(hasher),
        batch_(batch),
        is_alone_(group.size() == 1),
        pasted_(batch.overlap, source.format.starts_with("camt")) {
    for (const importers::Statement* statement : group) {
      mixes_accounts_ |= statement->account_number != group.front()->account_number;
    }
  }

  void add(const importers::Statement& statement, DescriptorTable& descriptors) {
    const auto index = static_cast<StatementId>(batch_.statements.size());
    batch_.statements.push_back(record_of(statement));
    RowOrder order = chronological_order(statement, batch_.currency);
    batch_.zero_count += statement.rows.size() - order.size();
    const std::size_t first = batch_.rows.size();
    for (const std::uint32_t at : order) {
      const importers::Row& row = statement.rows[at];
      batch_.rows.push_back({.amount = row.amount.in(batch_.currency),
                             .id_hash = hasher_.of_text(row.id),
                             .date = row.date,
                             .statement = index,
                             .descriptor = descriptors.intern(row, hasher_),
                             .days_to_post = row.days_to_post});
    }
    const std::set<std::size_t> repeated = drop_repeats(statement, first, order);
    if (statement.parts.empty() && statement.links.empty() && statement.corrections.empty()) return;

    Places places;
    for (std::size_t at = 0; at < order.size(); ++at) places.emplace(order[at], first + at);
    add_parts_and_links(statement, places);
    for (const importers::Correction& correction : statement.corrections) {
      const std::optional<std::size_t> row = correction.replacement_row;
      if (row && repeated.contains(*row)) continue;
      const bool is_replaced = row && places.contains(*row);
      batch_.corrections.push_back(
          {index, hasher_.of_text(correction.corrected_id), correction.date,
           is_replaced ? static_cast<TransactionId>(places.at(*row)) + 1 : 0,
           correction.deleted_amount.in(batch_.currency)});
    }
  }

 private:
  using Places = std::map<std::size_t, std::size_t>;  // Of a statement's rows, in the batch.

  StatementRecord record_of(const importers::Statement& statement) {
    StatementRecord record = {
        .source = source_,
        .number = AccountNumber::of(statement.account_number, statement.bank_id, hasher_),
        .bank = hasher_.of_number(statement.bank_id),
        .period = statement.period,
        .is_period_stated = statement.period.has_value(),
        .stated_type = statement.account_type,
        .stated_currency = statement.currency,
        .service = statement.service};
    for (const std::string& name : statement.holder_names) {
      record.holder_names.push_back(mask(name, hasher_));
    }
    // Of several accounts taken as one, no one's balance is the whole's.
    if (!mixes_accounts_) set_balances(statement.opening, statement.closing, record);
    for (const importers::Booking& row : statement.rows.bookings()) {
      record.period = Period{row.date, row.date}.joined(record.period);
      record.row_total += row.amount.in(batch_.currency);
      if (!row.amount.fits(batch_.currency)) ++batch_.rounded_count;
    }
    return record;
  }

  void set_balances(const std::optional<importers::Balance>& opening,
                    const std::optional<importers::Balance>& closing,
                    StatementRecord& record) const {
    if (opening) record.opening = opening->amount.in(batch_.currency);
    if (closing) record.closing = {closing->date, closing->amount.in(batch_.currency)};
  }

  // `order` tells which of the statement's rows each of `rows` is.
  [[nodiscard]] std::vector<Download> downloads_in(const importers::Statement& statement,
                                                   std::span<const Sighting> rows,
                                                   const RowOrder& order) const {
    const StatementRecord& whole = batch_.statements.back();
    std::vector<Download> downloads;
    std::vector<std::size_t> starts;
    for (const auto& [first_row, opening, closing] : statement.sections) {
      StatementRecord section;
      set_balances(opening, closing, section);
      downloads.push_back(
          {{}, section.opening, section.closing ? section.balance_after() : std::nullopt});
      if (first_row != 0) starts.push_back(first_row);
    }
    if (downloads.empty() && is_alone_) {
      starts = fresh_starts(statement.rows.bookings());
      if (starts.empty() || whole.unexplained() == Money()) return {};
      downloads.resize(starts.size() + 1, {.has_header = false});
    } else if (downloads.empty()) {
      downloads.push_back({{}, whole.balance_before(), whole.balance_after()});
    } else if (is_alone_ && downloads.size() == statement.rows.size()) {
      return {};  // Some programs write a header before each row.
    }
    for (std::size_t at = 0; at < rows.size(); ++at) {
      const auto section = std::upper_bound(starts.begin(), starts.end(), order[at]);
      downloads[section - starts.begin()].rows.push_back(&rows[at]);
    }
    return downloads;
  }

  // Takes out of the batch's rows from `first` on, and out of `order`, those that the file has
  // above too. Returns which of the statement's they were.
  std::set<std::size_t> drop_repeats(const importers::Statement& statement, std::size_t first,
                                     RowOrder& order) {
    if (mixes_accounts_) return {};
    const std::span<Sighting> rows = std::span(batch_.rows).subspan(first);
    std::set<const Sighting*> repeats;
    const std::vector<Download> downloads = downloads_in(statement, rows, order);
    for (const Download& download : downloads) repeats.merge(pasted_.repeats_in(download));
    batch_.doubts = pasted_.doubts();
    if (repeats.empty()) return {};

    const bool is_within_statement = downloads.size() > 1;
    if (is_within_statement) take_outer_balances(downloads, batch_.statements.back());
    std::set<std::size_t> repeated;
    std::size_t kept = 0;
    for (std::size_t at = 0; at < rows.size(); ++at) {
      if (!repeats.contains(&rows[at])) {
        rows[kept] = rows[at];
        order[kept++] = order[at];
        continue;
      }
      repeated.insert(order[at]);
      if (is_within_statement) batch_.statements.back().row_total -= rows[at].amount;
    }
    order.resize(kept);
    batch_.rows.resize(first + kept);
    batch_.repeated_count += repeated.size();
    return repeated;
  }

  // The running balance of downloads that overlap does not run through the whole file.
  static void take_outer_balances(const std::vector<Download>& downloads, StatementRecord& record) {
    std::optional<Period> days;
    for (const auto& [rows, before, after, has_header] : downloads) {
      if (rows.empty()) continue;
      const Period own = {rows.front()->date, rows.back()->date};
      if (!days || own.from < days->from) record.opening = before;
      if (!days || own.to >= days->to) {
        record.closing = after ? std::optional(DatedBalance{own.to, *after}) : std::nullopt;
      }
      days = own.joined(days);
    }
  }

  void add_parts_and_links(const importers::Statement& statement, const Places& places) {
    const std::vector<importers::Part>& parts = statement.parts;
    Money rest;
    for (std::size_t at = 0; at < parts.size(); ++at) {
      if (!places.contains(parts[at].row)) continue;
      const std::size_t row = places.at(parts[at].row);
      if (at == 0 || parts[at - 1].row != parts[at].row) rest = batch_.rows[row].amount;
      // The last takes what rounding leaves over.
      const bool is_last = at + 1 == parts.size() || parts[at + 1].row != parts[at].row;
      const Money amount = is_last ? rest : parts[at].amount.in(batch_.currency);
      rest -= amount;
      batch_.parts.emplace_back(
          row, StatedPart{amount, parts[at].activity, mask(parts[at].bank_category, hasher_)});
    }
    for (const auto& [row, reference] : statement.links) {
      if (!places.contains(row) || reference.empty()) continue;
      batch_.links.emplace(places.at(row),
                           hasher_.of_text(statement.service + '\n' + std::string(reference)));
    }
  }

  const Source& source_;
  const Hasher& hasher_;
  Batch& batch_;
  bool is_alone_;
  bool mixes_accounts_ = false;
  PastedDownloads pasted_;
};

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

std::optional<Period> Batch::period() const {
  std::optional<Period> whole;
  for (const StatementRecord& statement : statements) {
    if (statement.period) whole = statement.period->joined(whole);
  }
  return whole;
}

Batch make_batch(const StatementGroup& group, const Source& source, Currency currency,
                 Overlap overlap, const Hasher& hasher, DescriptorTable& descriptors) {
  Batch batch = {.type = group.front()->account_type, .currency = currency, .overlap = overlap};
  std::size_t row_count = 0;
  for (const importers::Statement* statement : group) row_count += statement->rows.size();
  batch.rows.reserve(row_count);
  descriptors.reserve(row_count);
  BatchMaker maker(group, source, hasher, batch);
  for (const importers::Statement* statement : group) maker.add(*statement, descriptors);
  return batch;
}

}  // namespace ledgerveil::vault
