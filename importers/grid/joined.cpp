#include "importers/grid/joined.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace ledgerveil::importers::grid {
namespace {

// How one part of the file stands to the rows above it.
struct Overlap {
  std::vector<const Entry*> repeats;
  std::vector<const Entry*> fresh;
  std::map<Date, std::size_t> repeats_by_day;
  std::size_t same_balances = 0;  // Among the repeats, like the next.
  std::size_t other_balances = 0;
};

class RowsAbove {
 public:
  explicit RowsAbove(const Table& table) : table_(table) {
    if (const std::vector<Column> names = table.columns.names(); !names.empty()) name_ = names[0];
  }

  void add(const Entry& entry) {
    rows_[likeness_of(entry)].push_back(&entry);
    ++day_counts_[entry.date];
    amounts_.emplace(entry.date, entry.amount);
    if (entry.has_balance) balances_.emplace(entry.date, entry.amount, entry.balance);
  }

  // Each row above answers for one row of the part at most, so twins stay two.
  [[nodiscard]] Overlap compare(std::span<const Entry> part) const {
    Overlap overlap;
    std::map<Likeness, std::size_t> used;
    for (const Entry& entry : part) {
      const auto like = rows_.find(likeness_of(entry));
      if (like == rows_.end() || used[like->first]++ >= like->second.size()) {
        overlap.fresh.push_back(&entry);
        continue;
      }
      overlap.repeats.push_back(&entry);
      ++overlap.repeats_by_day[entry.date];
      if (!entry.has_balance || !like->second.front()->has_balance) continue;
      const bool is_same = balances_.contains({entry.date, entry.amount, entry.balance});
      ++(is_same ? overlap.same_balances : overlap.other_balances);
    }
    return overlap;
  }

  // Two downloads of one account agree on the days that they share, but for rows that one of them
  // was too early for. One row that comes twice proves nothing without its balance.
  [[nodiscard]] bool is_same_account(std::span<const Entry> part, const Overlap& overlap) const {
    const auto differs = [&](const Entry* entry) {
      return likeness_of(*entry) != likeness_of(*overlap.repeats.front());
    };
    if (overlap.same_balances == 0 &&
        std::none_of(overlap.repeats.begin(), overlap.repeats.end(), differs)) {
      return false;
    }
    if (overlap.fresh.empty()) return true;
    for (const Entry* entry : overlap.fresh) {
      if (lacks_a_row(overlap, entry->date)) return false;
    }
    Period days = {part.front().date, part.front().date};
    for (const Entry& entry : part) days = days.joined(Period{entry.date, entry.date});
    for (auto day = day_counts_.upper_bound(days.from);
         day != day_counts_.end() && day->first < days.to; ++day) {
      if (lacks_a_row(overlap, day->first)) return false;
    }
    return true;
  }

  // A new row whose day and amount are those of a row above that did not come again.
  [[nodiscard]] const Entry* find_reworded(const Overlap& overlap) const {
    for (const Entry* entry : overlap.fresh) {
      if (amounts_.contains({entry->date, entry->amount}) && lacks_a_row(overlap, entry->date))
        return entry;
    }
    return nullptr;
  }

 private:
  using Likeness = std::tuple<Date, Decimal, std::string_view, std::string_view>;

  [[nodiscard]] Likeness likeness_of(const Entry& entry) const {
    return {entry.date, entry.amount, table_.grid.cell(entry.record, name_),
            table_.grid.cell(entry.record, table_.columns.card)};
  }

  [[nodiscard]] bool lacks_a_row(const Overlap& overlap, Date day) const {
    const auto above = day_counts_.find(day);
    if (above == day_counts_.end()) return false;
    const auto repeated = overlap.repeats_by_day.find(day);
    return repeated == overlap.repeats_by_day.end() || repeated->second < above->second;
  }

  const Table& table_;
  Column name_ = kNoColumn;
  std::map<Likeness, std::vector<const Entry*>> rows_;
  std::map<Date, std::size_t> day_counts_;
  std::set<std::pair<Date, Decimal>> amounts_;
  std::set<std::tuple<Date, Decimal, Decimal>> balances_;
};

// Pages meet within one day, and each row there leaves a balance of its own.
bool is_next_page(const Overlap& overlap) {
  return overlap.repeats.empty() ||
         (overlap.repeats_by_day.size() == 1 && overlap.other_balances == overlap.repeats.size());
}

// With no header between them, joined downloads show only as rows that run through the same days
// again. A file that is merely unsorted could do so too, so nothing is dropped.
void warn_of_repeated_run(const Table& table, std::span<const Entry> entries, Reading& reading) {
  const auto is_earlier = [](const Entry& one, const Entry& other) {
    return one.date < other.date;
  };
  if (std::is_sorted(entries.begin(), entries.end(), is_earlier) ||
      std::is_sorted(entries.rbegin(), entries.rend(), is_earlier)) {
    return;
  }
  using Run = std::tuple<Date, Decimal, Date, Decimal, Date, Decimal>;
  std::vector<std::pair<Run, std::uint32_t>> runs;
  for (std::size_t at = 0; at + 2 < entries.size(); ++at) {
    const Entry& first = entries[at];
    const Entry& second = entries[at + 1];
    const Entry& third = entries[at + 2];
    if (first.date == third.date || (first.amount == second.amount && first.amount == third.amount))
      continue;
    runs.emplace_back(
        Run{first.date, first.amount, second.date, second.amount, third.date, third.amount},
        first.record);
  }
  std::sort(runs.begin(), runs.end());
  const auto repeat = std::adjacent_find(
      runs.begin(), runs.end(),
      [](const auto& one, const auto& other) { return one.first == other.first; });
  if (repeat == runs.end()) return;
  reading.warnings.push_back(fmt::format(
      "The days and amounts from line {} come again from line {}. If the file joins downloads that "
      "overlap, those rows count twice: undo this import, and import each as a file of its own.",
      table.grid.line(repeat->second), table.grid.line(std::next(repeat)->second)));
}

}  // namespace

std::optional<Refusal> drop_overlap(const Table& table, std::span<const std::size_t> later_headers,
                                    std::vector<Entry>& entries, Reading& reading) {
  if (later_headers.empty()) {
    warn_of_repeated_run(table, entries, reading);
    return std::nullopt;
  }
  RowsAbove above(table);
  std::vector<Entry> kept;
  std::optional<std::size_t> reworded_line;
  for (auto start = entries.begin(); start != entries.end();) {
    const auto header = std::upper_bound(later_headers.begin(), later_headers.end(), start->record);
    const auto end = std::find_if(start, entries.end(), [&](const Entry& entry) {
      return header != later_headers.end() && entry.record > *header;
    });
    const std::span<const Entry> part(start, end);
    start = end;

    Overlap overlap = above.compare(part);
    if (is_next_page(overlap)) {
      const Entry* reworded = above.find_reworded(overlap);
      if (reworded != nullptr && !reworded_line) reworded_line = table.grid.line(reworded->record);
      overlap.fresh.clear();
      for (const Entry& entry : part) overlap.fresh.push_back(&entry);
    } else if (above.is_same_account(part, overlap)) {
      reading.left_out["repeated row"] += overlap.repeats.size();
    } else {
      return Refusal{
          table.grid.line(overlap.repeats.front()->record),
          "the header is repeated and so is this row, and nothing shows whether the file joins "
          "downloads that overlap or the payment was made twice",
          "Import each download as a file of its own. If every row is a payment of its own, delete "
          "the repeated header."};
    }
    for (const Entry* entry : overlap.fresh) {
      above.add(*entry);
      kept.push_back(*entry);
    }
  }
  if (reworded_line) {
    reading.warnings.push_back(fmt::format(
        "The header is repeated, and line {} has the day and amount of a row above it in other "
        "words. If the file joins downloads that overlap, that row counts twice.",
        *reworded_line));
  }
  entries = std::move(kept);
  return std::nullopt;
}

}  // namespace ledgerveil::importers::grid
