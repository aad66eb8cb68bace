#include "ingest/remembered.hpp"

#include <algorithm>

namespace ledgerveil::ingest {

void RememberedReadings::add(vault::AccountId account, vault::KeyedHash layout,
                             const vault::Answered& answered) {
  if (answered == vault::Answered()) return;
  std::erase_if(all_,
                [&](const auto& old) { return old.account == account && old.layout == layout; });
  all_.insert(all_.begin(), {account, layout, answered});
}

std::vector<RememberedReading> RememberedReadings::for_file(
    std::optional<vault::KeyedHash> layout, std::optional<vault::AccountId> account) const {
  std::vector<RememberedReading> ways;
  for (const vault::RememberedAnswers& one : all_) {
    const importers::Answers& flags = one.answered.answers;
    const bool changes_layout = flags.contains("--encoding") || flags.contains("--delimiter");
    if ((account && one.account != *account) ||
        (layout && one.layout != *layout && !changes_layout)) {
      continue;
    }
    const auto way = std::find_if(ways.begin(), ways.end(), [&](const RememberedReading& other) {
      return other.layout == one.layout && other.answered == one.answered;
    });
    if (way == ways.end()) {
      ways.push_back({one.layout, one.answered, {one.account}});
    } else {
      way->accounts.push_back(one.account);
    }
  }
  return ways;
}

}  // namespace ledgerveil::ingest
