#include "vault/store/skipped_rows.hpp"

#include "core/day_set.hpp"

namespace ledgerveil::vault {
namespace {

// An export that states no period ends at its last readable row, so a row lost beyond that may be
// in the days that no statement covers.
Period with_uncovered_neighbours(Period days, const DaySet& covered, const DaySet& sound) {
  constexpr int kFarthestLostDays = 31;
  Period wide = days;
  while (!sound.contains(days.from) && !covered.contains(wide.from - 1) &&
         days.from - wide.from < kFarthestLostDays) {
    wide.from = wide.from - 1;
  }
  while (!sound.contains(days.to) && !covered.contains(wide.to + 1) &&
         wide.to - days.to < kFarthestLostDays) {
    wide.to = wide.to + 1;
  }
  return wide;
}

}  // namespace

void store_skipped_rows(Vault& vault, ImportId import, const importers::Loss& loss) {
  if (loss.is_none()) return;
  vault.database().run("INSERT INTO skipped_rows VALUES (?, ?, ?, ?)", import, loss.row_count,
                       loss.is_uncounted, loss.is_at_edge);
}

SkippedByImport load_skipped_rows(const Vault& vault) {
  SkippedByImport skipped;
  sqlite::Statement row = vault.database().query(
      "SELECT import_id, row_count, is_uncounted, is_at_edge FROM skipped_rows");
  while (row.step()) {
    skipped[static_cast<ImportId>(row.integer(0))] = {static_cast<std::size_t>(row.integer(1)),
                                                      row.integer(2) != 0, row.integer(3) != 0};
  }
  return skipped;
}

std::vector<ShortDays> find_short_days(const std::vector<const StatementRecord*>& statements,
                                       const SkippedByImport& skipped) {
  if (skipped.empty()) return {};
  std::vector<Period> all_periods;
  std::vector<Period> sound_periods;
  std::map<ImportId, std::vector<const StatementRecord*>> damaged;
  for (const StatementRecord* statement : statements) {
    if (!statement->period) continue;
    all_periods.push_back(*statement->period);
    if (skipped.contains(statement->import)) {
      damaged[statement->import].push_back(statement);
    } else {
      sound_periods.push_back(*statement->period);
    }
  }
  const DaySet covered(std::move(all_periods));
  const DaySet sound(std::move(sound_periods));

  std::vector<ShortDays> found;
  for (const auto& [import, parts] : damaged) {
    const importers::Loss& loss = skipped.at(import);
    Period days = *parts.front()->period;
    bool is_stated = true;
    for (const StatementRecord* part : parts) {
      days = days.joined(part->period);
      is_stated &= part->is_period_stated;
    }
    if (loss.is_at_edge && !is_stated) days = with_uncovered_neighbours(days, covered, sound);
    for (Date day = days.from; day <= days.to; day = day + 1) {
      if (sound.contains(day)) continue;
      if (day == days.from || sound.contains(day - 1)) {
        found.push_back({parts.front()->account, import, {day, day}, loss});
      }
      found.back().days.to = day;
    }
  }
  return found;
}

}  // namespace ledgerveil::vault
