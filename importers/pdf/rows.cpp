#include "importers/pdf/rows.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "importers/grid/vocabulary.hpp"

namespace ledgerveil::importers::pdf {
namespace {

std::uint8_t days_to_post(const Step& step, const Calendar& calendar) {
  const Entry& entry = *step.entry;
  if (entry.other_is == OtherDate::kValue || !entry.date) return 0;
  const int days = step.date - std::min(calendar.date_of(*entry.date).value_or(step.date),
                                        calendar.date_of(*entry.other_date).value_or(step.date));
  return days > 0 && days <= UINT8_MAX ? static_cast<std::uint8_t>(days) : 0;
}

// A first line that is cut short, or says only what sort of row it is, does not name the party.
bool runs_on(std::string_view line) {
  using grid::Term;
  constexpr int kMostTypeWords = 3;
  if (line.ends_with('-') || line.ends_with('/')) return true;
  const Label label = read_label(line);
  const bool names_a_type =
      !grid::terms_within(line, {Term::kSpending, Term::kEarning, Term::kPayment}).empty();
  return label.known_words + label.unknown_words <= kMostTypeWords &&
         (label.is_whole() || names_a_type);
}

}  // namespace

void add_row(const Step& step, const Calendar& calendar, TextArena& arena, Statement& statement) {
  const Entry& entry = *step.entry;
  std::vector<std::string> lines = entry.description;
  std::string reference = entry.reference;
  if (entry.title.has(Sense::kChecks) && (lines.empty() || !has_letters(lines.front()))) {
    lines = {"Check " + (lines.empty() ? std::exchange(reference, {}) : lines.front())};
  }
  if (lines.empty()) lines = {entry.type};
  const std::size_t named = lines.size() > 1 && runs_on(lines.front()) ? 2 : 1;
  if (!reference.empty()) lines.push_back(reference);
  const bool is_only_a_fee = step.fee == step.amount;
  if (!step.fee.is_zero() && !is_only_a_fee) {
    statement.parts.push_back({statement.rows.size(), step.amount - step.fee});
    statement.parts.push_back({statement.rows.size(), step.fee, Activity::kFee});
  }
  Row row;
  row.date = step.date;
  row.days_to_post = days_to_post(step, calendar);
  row.amount = step.amount;
  row.activity = is_only_a_fee ? Activity::kFee : Activity::kUnstated;
  row.name = arena.copy(text::join(std::span(lines).first(named), " "));
  row.memo = arena.copy(text::join(std::span(lines).subspan(named), " "));
  row.type = arena.copy(entry.type);
  statement.rows.push_back(row);
}

}  // namespace ledgerveil::importers::pdf
