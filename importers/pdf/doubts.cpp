#include "importers/pdf/doubts.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>

namespace ledgerveil::importers::pdf {
namespace {

// A row that is printed twice equals the one before it too.
bool is_twin(std::span<const Entry> entries, std::size_t at) {
  return at > 0 && entries[at].description == entries[at - 1].description &&
         !entries[at].description.empty();
}

bool is_sure_row(const Entry& entry) {
  return entry.amount && entry.is_dated && entry.doubt == Doubt::kNone && !entry.is_unread;
}

// Whether the dated rows next to it, up or down to the end of their run, add up to it.
bool sums_its_neighbours(std::span<const Entry> entries, std::size_t at) {
  for (const std::ptrdiff_t step : {-1, 1}) {
    Decimal sum;
    for (std::size_t next = at + step; next < entries.size(); next += step) {
      const Entry& row = entries[next];
      if (!is_sure_row(row) || row.section != entries[at + step].section) break;
      const bool is_against = row.amount->mark == Direction::kIn || row.column == Direction::kIn;
      sum += is_against ? -row.amount->size : row.amount->as_written();
    }
    if (sum.abs() == entries[at].amount->size) return true;
  }
  return false;
}

// The undated lines after a row that share out its amount, as a collective order's do.
void find_breakdowns(std::span<const Entry> entries, std::vector<bool>& is_sum) {
  for (std::size_t row = 0; row < entries.size(); ++row) {
    if (!is_sure_row(entries[row])) continue;
    Decimal sum;
    std::size_t end = row + 1;
    for (; end < entries.size() && entries[end].amount && !entries[end].is_dated &&
           !entries[end].balance;
         ++end) {
      sum += entries[end].amount->size;
    }
    if (sum != entries[row].amount->size) continue;
    for (std::size_t part = row + 1; part < end; ++part) is_sum[part] = true;
  }
}

// For each entry, whether sure rows of its section lie both above it and below it.
std::vector<bool> lying_between_rows(std::span<const Entry> entries) {
  std::vector<bool> is_between(entries.size());
  const Entry* row = nullptr;
  for (const Entry& entry : entries) {
    if (!is_sure_row(entry)) continue;
    if (row != nullptr && row->section == entry.section) {
      std::fill(is_between.begin() + (row - entries.data()) + 1,
                is_between.begin() + (&entry - entries.data()), true);
    }
    row = &entry;
  }
  return is_between;
}

void find_recaps(std::span<Entry> entries) {
  const auto is_check = [](const Entry& entry) {
    return entry.amount && entry.title.has(Sense::kChecks);
  };
  std::multiset<Decimal> others;
  for (const Entry& entry : entries) {
    if (entry.amount && !is_check(entry)) others.insert(entry.amount->size);
  }
  for (const Entry& entry : entries) {
    if (!is_check(entry)) continue;
    const auto twin = others.find(entry.amount->size);
    if (twin == others.end()) return;
    others.erase(twin);
  }
  for (Entry& entry : entries) {
    if (is_check(entry)) entry.doubt = Doubt::kRecap;
  }
}

}  // namespace

void weigh_doubts(std::vector<Entry>& entries) {
  const std::vector<bool> is_between = lying_between_rows(entries);
  std::vector<bool> is_sum(entries.size());
  find_breakdowns(entries, is_sum);
  bool shares_dates = false;  // A date is given once a day.
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const Entry& entry = entries[at];
    if (!entry.amount || entry.is_dated) continue;
    if (!entry.balance && (entry.amount->size.is_zero() || sums_its_neighbours(entries, at)))
      is_sum[at] = true;
    if (is_twin(entries, at)) is_sum[at] = false;
    shares_dates |= entry.doubt == Doubt::kTrailing && !is_sum[at] &&
                    (is_between[at] || entry.balance || is_twin(entries, at));
  }
  for (std::size_t at = 0; at < entries.size(); ++at) {
    Entry& entry = entries[at];
    if (entry.doubt == Doubt::kTrailing) {
      entry.doubt = shares_dates ? Doubt::kNone : is_sum[at] ? Doubt::kSubtotal : Doubt::kTrailing;
    } else if (entry.doubt == Doubt::kStray && is_between[at]) {
      entry.doubt = Doubt::kNone;
    }
    if (entry.is_unread && !entry.is_dated && (is_sum[at] || !is_between[at])) {
      entry = {};
    }
  }
  std::erase_if(entries, [](const Entry& entry) {
    return !entry.amount && !entry.balance && !entry.is_unread;
  });
  find_recaps(entries);
}

}  // namespace ledgerveil::importers::pdf
