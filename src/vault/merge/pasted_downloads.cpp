#include "vault/merge/pasted_downloads.hpp"

#include <algorithm>

namespace ledgerveil::vault {
namespace {

template <typename Key>
int count_at(const std::map<Key, int>& counts, const Key& key) {
  const auto found = counts.find(key);
  return found != counts.end() ? found->second : 0;
}

}  // namespace

// Each row above answers for one row at most, so twins stay two.
PastedDownloads::Comparison PastedDownloads::compare(const Download& download) const {
  Comparison found;
  std::map<std::pair<Likeness, KeyedHash>, int> used_ids;
  const auto take = [&](const Sighting* row, std::vector<const Sighting*>& into) {
    into.push_back(row);
    ++found.repeats[{row->date, row->amount, row->descriptor}];
    ++found.repeats_by_day[row->date];
    found.total += row->amount;
  };
  std::vector<const Sighting*> others;
  for (const Sighting* row : download.rows) {
    const std::pair key(Likeness(row->date, row->amount, row->descriptor), row->id_hash);
    const int above = count_at(rows_by_id_, key);
    above > 0 && used_ids[key]++ < above ? take(row, found.same_id) : others.push_back(row);
  }
  for (const Sighting* row : others) {
    const Likeness key(row->date, row->amount, row->descriptor);
    const bool is_alike = (!has_lasting_ids_ || row->id_hash == 0) &&
                          count_at(found.repeats, key) < count_at(rows_, key);
    is_alike ? take(row, found.alike) : found.fresh.push_back(row);
  }
  return found;
}

bool PastedDownloads::lacks_a_row(const Comparison& found, Date day) const {
  return count_at(found.repeats_by_day, day) < count_at(day_counts_, day);
}

// Two downloads of one account agree on the days that they share, but for rows that one of them was
// too early for.
bool PastedDownloads::rows_agree(const Download& download, const Comparison& found) const {
  if (found.fresh.empty()) return true;
  for (const Sighting* row : found.fresh) {
    if (lacks_a_row(found, row->date)) return false;
  }
  for (auto day = day_counts_.upper_bound(download.rows.front()->date);
       day != day_counts_.end() && day->first < download.rows.back()->date; ++day) {
    if (lacks_a_row(found, day->first)) return false;
  }
  return true;
}

// New rows with the day and amount of a row above that did not come again.
std::vector<const Sighting*> PastedDownloads::reworded_rows(const Comparison& found) const {
  std::vector<const Sighting*> reworded;
  std::map<Likeness, int> used = found.repeats;
  for (const Sighting* row : found.fresh) {
    const auto above = rows_.lower_bound({row->date, row->amount, 0});
    if (above == rows_.end()) continue;
    const auto& [date, amount, descriptor] = above->first;
    if (date == row->date && amount == row->amount && descriptor != row->descriptor &&
        used[above->first]++ < above->second) {
      reworded.push_back(row);
    }
  }
  return reworded;
}

Overlap PastedDownloads::judge(const Download& download, const Comparison& found) const {
  const auto& [rows, before, after, has_header] = download;
  if (!has_header) {
    // A file that is merely unsorted has twins apart too, but seldom more than one pair in step.
    if (found.repeats.empty() || rows.size() < 2) return Overlap::kSeparate;
    const Period above = {day_counts_.begin()->first, day_counts_.rbegin()->first};
    const auto is_among_above = [&](const Sighting* row) { return above.contains(row->date); };
    const bool is_in_step =
        rows_agree(download, found) &&
        (found.repeats.size() > 1 ||
         (!found.fresh.empty() &&
          std::none_of(found.fresh.begin(), found.fresh.end(), is_among_above)));
    return is_in_step ? answer_ : Overlap::kSeparate;
  }
  const Date first = rows.front()->date;
  const Date last = rows.back()->date;
  if (before && starts_.contains({first, *before})) return Overlap::kSame;
  if ((before && ends_.contains({first, *before})) || (after && starts_.contains({last, *after}))) {
    return Overlap::kSeparate;  // A page, which carries the balance on.
  }
  if (found.alike.empty()) return Overlap::kSame;
  const Date first_repeat = found.repeats_by_day.begin()->first;
  const Date last_repeat = found.repeats_by_day.rbegin()->first;
  // One row that comes twice proves nothing without its balance.
  const bool is_proven = (before && ends_.contains({last_repeat, *before + found.total})) ||
                         (after && starts_.contains({first_repeat, *after - found.total})) ||
                         (found.repeats.size() > 1 && rows_agree(download, found));
  return is_proven ? Overlap::kSame : answer_;
}

void PastedDownloads::add(const Download& download, const std::set<const Sighting*>& repeats) {
  for (const Sighting* row : download.rows) {
    if (repeats.contains(row)) continue;
    const Likeness key(row->date, row->amount, row->descriptor);
    ++rows_[key];
    if (row->id_hash != 0) ++rows_by_id_[{key, row->id_hash}];
    ++day_counts_[row->date];
  }
  if (download.balance_before)
    starts_.emplace(download.rows.front()->date, *download.balance_before);
  if (download.balance_after) ends_.emplace(download.rows.back()->date, *download.balance_after);
}

std::set<const Sighting*> PastedDownloads::repeats_in(const Download& download) {
  std::set<const Sighting*> repeats;
  if (download.rows.empty()) return repeats;
  const Comparison found = compare(download);
  const Overlap overlap = judge(download, found);
  if (overlap == Overlap::kUnknown) doubts_.open.add(found.repeats_by_day.begin()->first);
  if (overlap == Overlap::kSame) {
    repeats.insert(found.same_id.begin(), found.same_id.end());
    repeats.insert(found.alike.begin(), found.alike.end());
  }
  if (download.has_header && overlap != Overlap::kSeparate && !has_lasting_ids_) {
    for (const Sighting* row : reworded_rows(found)) {
      if (answer_ == Overlap::kSame) repeats.insert(row);
      if (answer_ == Overlap::kUnknown) doubts_.suspect.add(row->date);
    }
  }
  add(download, repeats);
  return repeats;
}

std::vector<std::size_t> fresh_starts(std::span<const importers::Booking> rows) {
  constexpr std::size_t kMostDownloads = 120;
  std::vector<std::size_t> rises;
  std::vector<std::size_t> falls;
  for (std::size_t at = 1; at < rows.size(); ++at) {
    if (rows[at].date == rows[at - 1].date) continue;
    std::vector<std::size_t>& steps = rows[at].date > rows[at - 1].date ? rises : falls;
    if (steps.size() < 2 * kMostDownloads) steps.push_back(at);
  }
  if (rises.size() < falls.size()) std::swap(rises, falls);
  return 2 * falls.size() <= rises.size() && falls.size() < kMostDownloads
             ? falls
             : std::vector<std::size_t>();
}

}  // namespace ledgerveil::vault
