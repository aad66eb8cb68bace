#include "importers/grid/date_clues.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

#include <functional>
#include "core/text.hpp"
#include "importers/notation/names.hpp"

namespace ledgerveil::importers::grid {
namespace {

constexpr std::size_t kRowsSampledForDates = 500;
constexpr int kLongestPostingDays = 10;

struct DatedRow {
  std::size_t record;
  WrittenDate date;
};

struct MonthAndDay {
  int month;
  int day;
};

// Runs of digits or of letters, each with the character after it.
std::vector<std::pair<std::string_view, char>> runs_in(std::string_view text) {
  std::vector<std::pair<std::string_view, char>> runs;
  for (std::size_t start = 0; start < text.size();) {
    const auto same = text::is_digit(text[start]) ? text::is_digit : text::is_letter;
    std::size_t end = start;
    while (end < text.size() && same(text[end])) ++end;
    if (end > start)
      runs.emplace_back(text.substr(start, end - start), end < text.size() ? text[end] : ' ');
    start = std::max(end, start + 1);
  }
  return runs;
}

// Days that a description writes in a way that has one reading: 08/30, or 01 SEP.
std::vector<MonthAndDay> days_named_in(std::string_view text) {
  const auto small_number = [](std::string_view run) {
    return run.size() == 2 ? static_cast<int>(text::parse_integer(run).value_or(0)) : 0;
  };
  const auto runs = runs_in(text);
  std::vector<MonthAndDay> days;
  for (std::size_t index = 0; index + 1 < runs.size(); ++index) {
    const int first = small_number(runs[index].first);
    const int second = small_number(runs[index + 1].first);
    if (first == 0) continue;
    const std::string_view next = runs[index + 1].first;
    if (const auto month = next.size() == 3 ? month_named(next) : std::nullopt) {
      days.push_back({*month, first});
    } else if (runs[index].second == '/' && second > 0) {
      if ((first > 12) != (second > 12))
        days.push_back({std::min(first, second), std::max(first, second)});
      if (runs[index + 1].second == '/') index += 2;  // The year is no day.
    }
  }
  return days;
}

class Clues {
 public:
  Clues(const Table& table, const NotationSources& sources) : table_(table), sources_(sources) {
    const Grid& grid = table.grid;
    for (std::size_t record = table.head.body;
         record < grid.size() && rows_.size() < kRowsSampledForDates; ++record) {
      const std::optional<WrittenDate> date = scan_date(grid.cell(record, table.columns.date));
      if (date && date->in(DateOrder::kDayFirst) && date->in(DateOrder::kMonthFirst)) {
        rows_.push_back({record, *date});
      }
    }
  }

  [[nodiscard]] bool has_points(DateOrder order) const {
    return order == DateOrder::kDayFirst && !rows_.empty() && rows_.front().date.separator == '.';
  }

  [[nodiscard]] bool lies_in_stated_period(DateOrder order) const {
    const std::optional<Date> from = parse_date(sources_.preamble.from, order);
    const std::optional<Date> to = parse_date(sources_.preamble.to, order);
    return from && to && std::all_of(rows_.begin(), rows_.end(), [&](const DatedRow& row) {
             return Period{*from, *to}.contains(*row.date.in(order));
           });
  }

  [[nodiscard]] bool posts_within_days(DateOrder order) const {
    if (table_.columns.other_dates.empty()) return false;
    return std::all_of(rows_.begin(), rows_.end(), [&](const DatedRow& row) {
      const auto other =
          parse_date(table_.grid.cell(row.record, table_.columns.other_dates.front()), order);
      return !other || std::abs(*other - *row.date.in(order)) <= kLongestPostingDays;
    });
  }

  [[nodiscard]] bool follows_days_in_text(DateOrder order) const {
    std::vector<Column> texts = table_.columns.names();
    texts.insert(texts.end(), table_.columns.memos.begin(), table_.columns.memos.end());
    for (const DatedRow& row : rows_) {
      if (row.date.first == row.date.second) continue;
      const Date date = *row.date.in(order);
      for (const Column column : texts) {
        for (const auto [month, day] : days_named_in(table_.grid.cell(row.record, column))) {
          const auto named =
              Date::from_civil(date.year() - (month > date.month() ? 1 : 0), month, day);
          if (named && Period{*named, *named + kLongestPostingDays}.contains(date)) return true;
        }
      }
    }
    return false;
  }

  // With few days, the wrong order could sort an unsorted file by chance.
  [[nodiscard]] bool is_sorted(DateOrder order) const {
    const std::vector<Date> dates = dates_in(order);
    return std::set(dates.begin(), dates.end()).size() >= 6 &&
           (std::is_sorted(dates.begin(), dates.end()) ||
            std::is_sorted(dates.rbegin(), dates.rend()));
  }

  [[nodiscard]] bool is_usual_and_compact(DateOrder order) const {
    if (usual_order() != order || rows_.empty()) return false;
    const DateOrder other =
        order == DateOrder::kDayFirst ? DateOrder::kMonthFirst : DateOrder::kDayFirst;
    return span_days(order) <= 31 && span_days(other) > 31;
  }

 private:
  [[nodiscard]] std::vector<Date> dates_in(DateOrder order) const {
    std::vector<Date> dates;
    dates.reserve(rows_.size());
    for (const DatedRow& row : rows_) dates.push_back(*row.date.in(order));
    return dates;
  }

  [[nodiscard]] int span_days(DateOrder order) const {
    const std::vector<Date> dates = dates_in(order);
    const auto [earliest, latest] = std::minmax_element(dates.begin(), dates.end());
    return *latest - *earliest;
  }

  // What the file's language or currency would lead one to expect.
  [[nodiscard]] std::optional<DateOrder> usual_order() const {
    for (const Column column : {table_.columns.date, table_.columns.amounts.front().column}) {
      const Heading& heading = table_.head.headings[column];
      if (!heading.key.empty() && !heading.is_english) return DateOrder::kDayFirst;
    }
    if (!sources_.currency || text::contains("CAD PHP", sources_.currency->code()))
      return std::nullopt;
    return sources_.currency->code() == "USD" ? DateOrder::kMonthFirst : DateOrder::kDayFirst;
  }

  const Table& table_;
  const NotationSources& sources_;
  std::vector<DatedRow> rows_;
};

}  // namespace

void hear_date_clues(const Table& table, const NotationSources& sources, Choice<DateOrder>& order) {
  using Test = bool (Clues::*)(DateOrder) const;
  constexpr auto kTests = std::to_array<std::pair<Test, std::string_view>>(
      {{&Clues::lies_in_stated_period, "the only order that fits the stated period"},
       {&Clues::posts_within_days, "the only order in which rows post within days"},
       {&Clues::follows_days_in_text, "as days named in the descriptions show"},
       {&Clues::has_points, "as dates with points are written"},
       {&Clues::is_sorted, "the only order in which the rows are sorted"},
       {&Clues::is_usual_and_compact,
        "usual for the file's language or currency, and it keeps the rows within a month"}});
  const Clues clues(table, sources);
  std::vector<Choice<DateOrder>::Witness> witnesses;
  witnesses.reserve(kTests.size());
  for (const auto& [test, reason] : kTests)
    witnesses.push_back({reason, std::bind_front(test, &clues)});
  order.hear_together(witnesses);
}

}  // namespace ledgerveil::importers::grid
