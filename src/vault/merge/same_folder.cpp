#include "vault/merge/same_folder.hpp"

#include <algorithm>
#include <string>

#include "core/text.hpp"
#include "importers/notation/names.hpp"

namespace ledgerveil::vault {
namespace {

// "visa 2026-03 (1).csv" and "Visa_April.csv" are both VISA.CSV.
std::string series_of(std::string name) {
  std::replace_if(name.begin(), name.end(), text::is_digit, ' ');
  std::vector<std::string> words = text::folded_words(name);
  std::erase_if(words, [](const std::string& word) { return importers::month_named(word); });
  return text::join(words, ".");
}

bool lie_together(const Source& left, const Source& right) {
  const auto within_zip = [](const std::string& name) {
    return name.substr(0, name.rfind('/') + 1);
  };
  return left.layout == right.layout && !left.folder.empty() && left.folder == right.folder &&
         within_zip(left.name) == within_zip(right.name);
}

// Across a month that is missing, balances say nothing.
bool balances_break(const StatementRecord& earlier, const StatementRecord& later) {
  const Period hole = {earlier.period->to + 1, later.period->from - 1};
  return earlier.period->to <= later.period->from && hole.length_days() < 28 &&
         earlier.has_timely_balance() && later.has_timely_balance() &&
         earlier.balance_after() != later.balance_before();
}

}  // namespace

Neighbour neighbour_of(const Batch& batch, const Statements& statements) {
  const StatementRecord& ours = batch.statements.front();
  const std::optional<Period> days = batch.period();
  if (ours.number.hash != 0 || !ours.period) return Neighbour::kNo;
  Statements beside;
  const StatementRecord* before = nullptr;
  const StatementRecord* after = nullptr;
  for (const StatementRecord* theirs : statements) {
    if (!theirs->period) continue;
    if (theirs->number.hash == 0 && lie_together(ours.source, theirs->source)) {
      beside.push_back(theirs);
    }
    if (theirs->period->to < days->from) {
      if (before == nullptr || theirs->period->to > before->period->to) before = theirs;
    } else if (theirs->period->from > days->to) {
      if (after == nullptr || theirs->period->from < after->period->from) after = theirs;
    } else if (theirs->source.layout == ours.source.layout) {
      return Neighbour::kNo;
    }
  }
  if (beside.empty() || (before != nullptr && balances_break(*before, ours)) ||
      (after != nullptr && balances_break(ours, *after))) {
    return Neighbour::kNo;
  }
  const std::string& first = beside.front()->source.name;
  const std::string series = series_of(beside.back()->source.name);
  // A name that is used again, as a bank's for all its downloads is, says nothing.
  if (series_of(ours.source.name) == series && ours.source.name != first)
    return Neighbour::kInSeries;
  const bool is_other_series = beside.size() > 1 && series_of(first) == series &&
                               first != beside.back()->source.name && ours.source.name != first;
  return is_other_series ? Neighbour::kNo : Neighbour::kInFolder;
}

}  // namespace ledgerveil::vault
