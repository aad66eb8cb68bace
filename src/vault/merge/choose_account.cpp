#include "vault/merge/choose_account.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "vault/merge/same_account.hpp"
#include "vault/merge/same_folder.hpp"

namespace ledgerveil::vault {
namespace {

// Weakest first.
enum class Evidence : std::uint8_t {
  kNone,
  kFolder,
  kSeries,
  kUndone,
  kLastFour,
  kBalance,
  kService,
  kRows,
  kNumber
};

struct Candidate {
  const AccountRecord* account = nullptr;
  Numbers numbers = Numbers::kUnknown;
  Evidence evidence = Evidence::kNone;
  RowMatches matches;

  [[nodiscard]] std::pair<Evidence, std::size_t> strength() const {
    return {evidence, matches.matched};
  }
};

bool follows_on(const StatementRecord& earlier, const StatementRecord& later) {
  constexpr int kLongestPauseDays = 100;
  if (!earlier.period || !later.period || !earlier.hands_balance_to(later)) return false;
  const int pause = later.period->from - earlier.period->to;
  return pause >= 0 && pause <= kLongestPauseDays;
}

bool was_undone_from(const BankRecords& records, AccountId account, const StatementRecord& ours) {
  const auto is_same = [&](const StatementRecord& theirs) {
    const bool has_number = ours.number.hash != 0 && !ours.number.is_partial();
    return theirs.account == account && theirs.number.hash == ours.number.hash &&
           (has_number || theirs.source.hash == ours.source.hash) &&
           !types_differ(ours.stated_type, theirs.stated_type) &&
           (!ours.stated_currency || !theirs.stated_currency ||
            ours.stated_currency == theirs.stated_currency);
  };
  return std::any_of(records.undone_statements.begin(), records.undone_statements.end(), is_same);
}

// All but the rows.
Evidence weigh_statements(const Batch& batch, const Statements& statements, Numbers numbers,
                          bool is_in_folder) {
  const StatementRecord& first = batch.statements.front();
  if (numbers >= Numbers::kOtherForm) return Evidence::kNumber;
  if (numbers == Numbers::kDiffer) return Evidence::kNone;
  if (!first.service.empty() && first.service == statements.back()->service) {
    return Evidence::kService;
  }
  for (const StatementRecord* stored : statements) {
    if (follows_on(*stored, first) || follows_on(batch.statements.back(), *stored)) {
      return Evidence::kBalance;
    }
  }
  if (numbers == Numbers::kOneIsPartOfOther) return Evidence::kLastFour;
  const Neighbour neighbour = neighbour_of(batch, statements);
  if (neighbour == Neighbour::kInSeries) return Evidence::kSeries;
  return neighbour == Neighbour::kInFolder && is_in_folder ? Evidence::kFolder : Evidence::kNone;
}

Evidence weigh_rows(const StatementRecord& first, const Statements& statements,
                    const Candidate& candidate) {
  const RowMatches& matches = candidate.matches;
  if (candidate.evidence == Evidence::kNumber &&
      !(first.number.is_partial() && rows_contradict(matches))) {
    return Evidence::kNumber;
  }
  // A reissued card has a new number, but it takes more than a coincidence to say so.
  if (candidate.numbers == Numbers::kDiffer) {
    const bool balances_clash =
        std::any_of(statements.begin(), statements.end(), [&](const StatementRecord* stored) {
          return first.closing && stored->closing && first.closing->date == stored->closing->date &&
                 first.closing->amount != stored->closing->amount;
        });
    return rows_surely_agree(matches) && !balances_clash ? Evidence::kRows : Evidence::kNone;
  }
  if (rows_agree(matches)) return Evidence::kRows;
  return rows_contradict(matches) ? Evidence::kNone : candidate.evidence;
}

// Nothing shows them to be two, and on their shared days one has no row that the other surely
// lacks.
bool may_overlap(const Batch& batch, const Candidate& candidate) {
  const RowMatches& matches = candidate.matches;
  const std::size_t alike =
      matches.matched + matches.doubts.open.count + matches.doubts.suspect.count;
  return alike > 0 && alike >= std::min(matches.shared_days_rows, matches.shared_days_stored) &&
         !types_differ(candidate.account->type, batch.type) &&
         candidate.numbers != Numbers::kDiffer;
}

std::string explain(const Candidate& candidate) {
  switch (candidate.evidence) {
    case Evidence::kNumber:
      return "it has this account number";
    case Evidence::kRows:
      return fmt::format("it already has {} of the file",
                         text::counted(candidate.matches.matched, "row"));
    case Evidence::kService:
      return "it is with the same service";
    case Evidence::kBalance:
      return "the balance carries on from another of its statements";
    case Evidence::kLastFour:
      return "its number ends the same way";
    case Evidence::kUndone:
      return "it had this statement until an import was undone";
    default:
      return "its other files lie in the same folder, with the same columns";
  }
}

std::string why_new(const BankRecords& records, const Batch& batch) {
  if (batch.statements.front().number.hash != 0) return "no account had this number";
  if (records.statements.empty()) return "it is the first";
  return "the file has no account number, and no rows or balance in common with an account";
}

void choose_among(const BankRecords& records, std::vector<Candidate> candidates,
                  AccountChoice& choice) {
  std::stable_sort(candidates.begin(), candidates.end(), [](const auto& left, const auto& right) {
    return left.strength() > right.strength();
  });
  Candidate& best = candidates.front();
  std::vector<const AccountRecord*> tied = {best.account};
  for (const Candidate& other : std::span(candidates).subspan(1)) {
    if (rows_surely_agree(other.matches) ||
        (other.evidence > Evidence::kLastFour &&
         could_be_one(records, *other.account, *best.account))) {
      choice.also.push_back(other.account);
    } else if (other.strength() == best.strength() && best.matches.matched == 0 &&
               best.evidence != Evidence::kUndone) {
      // With rows in common, a third copy of them would be worse than either account.
      tied.push_back(other.account);
    }
  }
  if (tied.size() > 1) {
    choice.also.clear();
    choice.open = std::move(tied);
    return;
  }
  choice.account = best.account;
  choice.reason = explain(best);
  choice.is_sure = best.evidence == Evidence::kNumber || best.matches.distinct_amounts >= 2;
  choice.is_weak = best.evidence <= Evidence::kSeries;
  choice.matches = std::move(best.matches);
  choice.open.clear();
}

std::uint64_t day_and_amount_key(const Sighting& row) {
  return static_cast<std::uint64_t>(row.amount.minor()) << 18 ^ row.date.days();
}

}  // namespace

std::map<AccountId, std::size_t> AccountFinder::count_coinciding(const Batch& batch) {
  for (const auto& [account, sightings] : records_.sightings) {
    for (std::size_t& next = indexed_counts_[account]; next < sightings.size(); ++next) {
      add_once(holders_[day_and_amount_key(sightings[next])], account);
    }
  }
  std::map<AccountId, std::size_t> counts;
  for (const Sighting& row : batch.rows) {
    const auto holders = holders_.find(day_and_amount_key(row));
    if (holders == holders_.end()) continue;
    for (const AccountId account : holders->second) ++counts[account];
  }
  return counts;
}

AccountChoice AccountFinder::find(const Batch& batch, const std::vector<AccountId>& taken,
                                  bool is_in_folder) {
  const StatementRecord& first = batch.statements.front();
  // Comparing the rows of every account with those of every file would take the square of the time.
  constexpr std::size_t kFewAccounts = 8;
  const bool compares_all = records_.accounts.size() <= kFewAccounts;
  std::map<AccountId, std::size_t> coinciding;
  if (!compares_all) coinciding = count_coinciding(batch);

  AccountChoice choice = {.reason = why_new(records_, batch)};
  std::vector<Candidate> candidates;
  for (const AccountRecord& account : records_.accounts) {
    if (std::count(taken.begin(), taken.end(), account.id) > 0) continue;
    const Statements& statements = records_.statements_of(account.id);
    Candidate candidate = {&account, compare_numbers(first, statements)};
    if (statements.empty()) {
      candidate.evidence = Evidence::kUndone;
      if (was_undone_from(records_, account.id, first)) candidates.push_back(std::move(candidate));
      continue;
    }
    if (!currency_fits(records_, account, batch.currency, batch.is_currency_known) ||
        services_differ(first, statements)) {
      continue;
    }
    candidate.evidence = weigh_statements(batch, statements, candidate.numbers, is_in_folder);
    const std::size_t least = candidate.numbers == Numbers::kDiffer ? 3 : 1;
    if (!compares_all && candidate.evidence == Evidence::kNone && coinciding[account.id] < least) {
      continue;
    }
    candidate.matches = match_batch(records_, account.id, batch);
    candidate.evidence = weigh_rows(first, statements, candidate);
    if (candidate.evidence < Evidence::kRows && may_overlap(batch, candidate)) {
      choice.near_misses.push_back(&account);
      const RowMatches& matches = candidate.matches;
      if (matches.matched + matches.doubts.open.count > 0 && matches.absent.empty() &&
          matches.unexpected == 0) {
        choice.open.push_back(&account);
      }
    }
    if (candidate.evidence != Evidence::kNone) candidates.push_back(std::move(candidate));
  }
  if (!candidates.empty()) choose_among(records_, std::move(candidates), choice);
  return choice;
}

RowMatches match_batch(const BankRecords& records, AccountId account, const Batch& batch) {
  IncomingRows incoming = {.rows = batch.rows, .overlap = batch.overlap};
  for (const StatementRecord& statement : batch.statements)
    incoming.statements.push_back(&statement);
  return match_rows(records, account, incoming);
}

}  // namespace ledgerveil::vault
