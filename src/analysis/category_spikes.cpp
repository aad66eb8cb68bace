// A category's spend in a month, as a z-score against its own earlier months.
#include <algorithm>
#include <cstddef>
#include <map>

#include "analysis/anomaly.hpp"
#include "analysis/statistics.hpp"

namespace ledgerveil::analysis {
namespace {

constexpr std::size_t kMostMonthsCompared = 12;
constexpr std::size_t kRowsShown = 3;
// A steady category has so small a deviation that a trifle gives a high score. So the excess must
// also be this share of the category's mean, and of the mean of all spend.
constexpr double kLeastOfCategory = 0.25;
constexpr double kLeastOfAll = 0.05;
// A category that is often empty, like travel, comes in lumps by nature.
constexpr double kLeastOfAllIfOccasional = 0.15;

struct Cell {
  Money spend;
  // At their usual size: bills due less than monthly, and a third fortnight or a fifth week.
  Money rare_bills;
  std::vector<const Entry*> largest;

  void keep_if_large(const Entry& entry) {
    if (largest.size() == kRowsShown && entry.amount >= largest.back()->amount) return;
    if (std::ranges::count(largest, &entry) > 0) return;
    const auto place = std::find_if(largest.begin(), largest.end(),
                                    [&](const Entry* row) { return entry.amount < row->amount; });
    largest.insert(place, &entry);
    if (largest.size() > kRowsShown) largest.pop_back();
  }
};

using Cells = std::vector<Cell>;  // By category.

// Whether the schedule has a `place`th payment in some months but not in all.
bool is_due_only_some_months(const Series& series, int place) {
  const int per_year = series.schedule.rhythm().per_year;
  return per_year < 12 || (per_year % 12 != 0 && place == per_year / 12 + 1);
}

std::map<Month, Cells> tabulate(const Patterns& patterns) {
  const History& history = patterns.history();
  std::map<Month, Cells> table;
  for (std::span<const Entry> rest = history.entries; !rest.empty();) {
    const Month month = Month::of(rest.front().date);
    const std::span<const Entry> entries = history.entries_in(month.period());
    rest = rest.subspan(entries.size());
    Cells& cells = table.emplace(month, history.categories.size()).first->second;
    std::map<const Series*, int> payments;
    for (const Entry& entry : entries) {
      const Series* series = patterns.series_with(entry);
      const bool is_rare =
          series != nullptr && is_due_only_some_months(*series, ++payments[series]);
      history.for_each_part(entry, [&](const Part& part) {
        if (!part.is_spend()) return;
        Cell& cell = cells[part.category];
        cell.spend -= part.amount;
        cell.keep_if_large(entry);
        if (is_rare) cell.rare_bills += std::min(part.amount.abs(), series->price.amount);
      });
    }
  }
  return table;
}

std::optional<Anomaly> judge(const Cell& cell, std::span<const double> earlier, double all_spend,
                             double z_threshold) {
  const double usual = mean(earlier);
  const double deviation = standard_deviation(earlier);
  const double excess = static_cast<double>(cell.spend.minor()) - usual;
  const double unexplained = excess - size_of(cell.rare_bills);
  const auto empty_months = static_cast<std::size_t>(std::count(earlier.begin(), earlier.end(), 0));
  const double share = 3 * empty_months >= earlier.size() ? kLeastOfAllIfOccasional : kLeastOfAll;
  const double least =
      std::max({z_threshold * deviation, kLeastOfCategory * usual, share * all_spend});
  if (!cell.spend.is_in() || unexplained <= 0 || unexplained < least) return std::nullopt;
  return Anomaly{.type = AnomalyType::kCategorySpike,
                 .severity = excess >= 0.1 * all_spend ? Severity::kMedium : Severity::kLow,
                 .amount = cell.spend,
                 .usual = nearest_money(usual),
                 .evidence = cell.largest,
                 .z_score = deviation > 0 ? std::optional(excess / deviation) : std::nullopt,
                 .months_compared = static_cast<int>(earlier.size())};
}

}  // namespace

std::vector<Anomaly> find_category_spikes(const Patterns& patterns, std::span<const Month> complete,
                                          double z_threshold) {
  const std::map<Month, Cells> table = tabulate(patterns);
  std::vector<Anomaly> found;
  for (const auto& [month, cells] : table) {
    std::span<const Month> before(complete.begin(),
                                  std::lower_bound(complete.begin(), complete.end(), month));
    before = before.last(std::min(before.size(), kMostMonthsCompared));
    if (before.size() < kFewestMonthsCompared) continue;

    std::vector<std::vector<double>> earlier(cells.size(), std::vector<double>(before.size()));
    for (std::size_t index = 0; index < before.size(); ++index) {
      const auto row = table.find(before[index]);
      for (std::size_t category = 0; row != table.end() && category < cells.size(); ++category) {
        earlier[category][index] = static_cast<double>(row->second[category].spend.minor());
      }
    }
    double all_spend = 0;
    for (const std::vector<double>& months : earlier) all_spend += mean(months);

    for (std::size_t category = 0; category < cells.size(); ++category) {
      std::optional<Anomaly> spike =
          judge(cells[category], earlier[category], all_spend, z_threshold);
      if (!spike) continue;
      spike->date = month.first_day();
      spike->spiking_category = static_cast<std::uint32_t>(category);
      found.push_back(std::move(*spike));
    }
  }
  return found;
}

}  // namespace ledgerveil::analysis
