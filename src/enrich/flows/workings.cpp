#include "enrich/flows/workings.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>
#include <utility>

#include "core/text.hpp"

namespace ledgerveil::enrich {
namespace {

// In minor units: 500 dollars, euros or pounds, or 50,000 yen.
constexpr Money kLargeAmount = Money::from_minor(50'000);
// Keeps a ledger with thousands of one amount on one day from taking quadratic time.
constexpr int kMostRowsTried = 64;

bool ends_a_number(std::string_view text, std::string_view last_four) {
  for (std::size_t at = text.find(last_four); at != std::string_view::npos;
       at = text.find(last_four, at + 1)) {
    const std::size_t end = at + last_four.size();
    if (end == text.size() || !text::is_digit(text[end])) return true;
  }
  return false;
}

}  // namespace

bool Workings::is_large(Row row) const { return entry(row).amount.abs() >= kLargeAmount; }

vault::AccountId Workings::named_account(Row row) const {
  const vault::Descriptor& descriptor = ledger.descriptor_of(entry(row));
  vault::AccountId by_last_four = 0;
  for (const vault::Account& other : ledger.accounts) {
    if (other.id == entry(row).account) continue;
    for (const vault::KeyedHash number : other.numbers) {
      const auto& found = descriptor.identifiers;
      if (number == descriptor.counterparty_account ||
          std::find(found.begin(), found.end(), number) != found.end()) {
        return other.id;
      }
    }
    for (const std::string& last_four : other.last_fours) {
      if (chances[row] >= TransferChance::kSure && !last_four.empty() &&
          (ends_a_number(descriptor.name, last_four) ||
           ends_a_number(descriptor.memo, last_four))) {
        by_last_four = other.id;
      }
    }
  }
  return by_last_four;
}

void Workings::move_to(Row row, Row other) {
  const auto main = main_parts.find(row);
  const bool is_one_part = main != main_parts.end() && main->second.meaning.kind == Kind::kTransfer;
  if (is_one_part) {
    main->second.meaning.is_external = false;
    main->second.meaning.linked_id = entry(other).id;
  }
  chances[row] = TransferChance::kNever;
  Meaning& meaning = meanings[row];
  if (meaning.kind != Kind::kTransfer) {
    if (is_one_part) return;
    meaning = kExternalTransfer;
  }
  meaning.is_external = false;
  meaning.linked_id = entry(other).id;
}

std::vector<Match> match_opposites(const Workings& work, std::span<const Row> seekers,
                                   int days_before, int days_after,
                                   const std::function<bool(Row seeker, Row other)>& accepts) {
  std::vector<Match> matches;
  if (seekers.empty()) return matches;
  std::unordered_map<std::int64_t, std::set<Row>> by_amount;
  for (const Row seeker : seekers) by_amount[-work.moved(seeker).minor()];
  by_amount.erase(0);
  for (Row row = 0; row < work.size(); ++row) {
    const auto wanted = by_amount.find(work.moved(row).minor());
    if (wanted != by_amount.end()) wanted->second.insert(wanted->second.end(), row);
  }
  for (const Row seeker : seekers) {
    std::set<Row>& rows = by_amount[-work.moved(seeker).minor()];
    const auto days_to = [&](Row row) { return work.entry(row).date - work.entry(seeker).date; };
    std::optional<Row> best;
    const auto search = [&](auto next, auto end) {
      for (int tried = 0; next != end && tried < kMostRowsTried; ++next, ++tried) {
        const int days = days_to(*next);
        if (days < -days_before || days > days_after) return;
        if (best && std::abs(days) >= std::abs(days_to(*best))) return;
        if (work.account(*next).currency == work.account(seeker).currency && accepts(seeker, *next))
          best = *next;
      }
    };
    const auto middle = rows.lower_bound(seeker);
    search(std::make_reverse_iterator(middle), rows.rend());
    search(middle, rows.end());
    if (!best) continue;
    rows.erase(*best);
    matches.push_back({seeker, *best});
  }
  return matches;
}

std::map<vault::KeyedHash, std::vector<Row>> linked_rows(const Workings& work) {
  std::map<vault::KeyedHash, std::vector<Row>> groups;
  for (Row row = 0; row < work.size() && !work.ledger.links.empty(); ++row) {
    const auto link = work.ledger.links.find(work.entry(row).id);
    if (link != work.ledger.links.end()) groups[link->second].push_back(row);
  }
  return groups;
}

}  // namespace ledgerveil::enrich
