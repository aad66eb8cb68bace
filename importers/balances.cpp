#include "importers/balances.hpp"

#include <algorithm>
#include <vector>

namespace ledgerveil::importers {
namespace {

// A balance dated further than this from the rows has a placeholder for a date.
constexpr int kLongestSilenceDays = 366;

}  // namespace

std::optional<Period> span_of_rows(const Statement& statement) {
  if (statement.rows.empty()) return std::nullopt;
  const auto [first, last] = std::ranges::minmax(statement.rows.bookings(), {}, &Booking::date);
  return Period{first.date, last.date};
}

std::optional<Period> period_between_balances(const Statement& statement) {
  if (!statement.opening || !statement.closing) return std::nullopt;
  const Date closed = statement.closing->date;
  Period period = span_of_rows(statement).value_or(Period{closed, closed});
  // An opening balance bears the date of its own first day, or of the last statement's end.
  Date opened = statement.opening->date;
  if (opened == Month::of(opened).last_day()) opened = opened + 1;
  if (period.from - opened <= kLongestSilenceDays) period.from = std::min(period.from, opened);
  if (closed - period.to <= kLongestSilenceDays) period.to = std::max(period.to, closed);
  return period;
}

bool continues(const Statement& earlier, const Statement& next) {
  constexpr int kLongestQuietDays = 31;
  if (!earlier.opening || !earlier.closing || !earlier.period) return false;
  if (!next.opening || !next.closing || !next.period) return false;
  const bool is_repeat = !next.rows.empty() && next.opening->amount == next.closing->amount &&
                         next.period->to <= earlier.period->to;
  return earlier.currency == next.currency && earlier.closing->amount == next.opening->amount &&
         next.closing->date >= earlier.closing->date && !is_repeat &&
         next.period->from - earlier.period->to <= kLongestQuietDays;
}

void start_section(Statement& statement) {
  std::vector<Section>& sections = statement.sections;
  if (sections.empty()) sections.emplace_back();
  if (sections.back().first_row < statement.rows.size())
    sections.push_back({statement.rows.size()});
}

void end_sections(Statement& statement) {
  std::vector<Section>& sections = statement.sections;
  if (!sections.empty() && sections.back().first_row == statement.rows.size()) sections.pop_back();
  if (sections.size() == 1) sections.clear();
}

void append(Statement& earlier, const Statement& next) {
  for (Part part : next.parts) {
    part.row += earlier.rows.size();
    earlier.parts.push_back(part);
  }
  for (const auto& [row, reference] : next.links) {
    earlier.links.push_back({row + earlier.rows.size(), reference});
  }
  for (const Row& row : next.rows) earlier.rows.push_back(row);
  earlier.closing = next.closing;
  earlier.period = {std::min(earlier.period->from, next.period->from),
                    std::max(earlier.period->to, next.period->to)};
  if (earlier.holder_names.empty()) earlier.holder_names = next.holder_names;
}

}  // namespace ledgerveil::importers
