#include "vault/merge/choose_account.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace ledgerveil::vault {
namespace {

// Weakest first.
enum class Evidence : std::uint8_t { kNone, kLastFour, kBalance, kRows, kNumber };

struct Candidate {
  const AccountRecord* account = nullptr;
  RowMatches matches;
  Evidence evidence = Evidence::kNone;

  [[nodiscard]] std::pair<Evidence, std::size_t> strength() const {
    return {evidence, matches.matched};
  }
};

enum class Numbers : std::uint8_t { kUnknown, kDiffer, kEndAlike, kOneIsPartOfOther, kEqual };

Numbers compare(const StatementRecord& ours, const StatementRecord& theirs) {
  if (ours.number.hash == 0 || theirs.number.hash == 0) return Numbers::kUnknown;
  const bool is_partial = ours.number.is_partial() || theirs.number.is_partial();
  // Formats name a bank differently, so only within one does another name mean another bank.
  const bool other_bank = ours.layout == theirs.layout && ours.bank != 0 && theirs.bank != 0 &&
                          ours.bank != theirs.bank;
  if (ours.number.hash == theirs.number.hash) {
    return other_bank ? Numbers::kEndAlike : Numbers::kEqual;
  }
  if (ours.number.last_four.size() < 4 || ours.number.last_four != theirs.number.last_four) {
    return Numbers::kDiffer;
  }
  return is_partial && ours.layout != theirs.layout ? Numbers::kOneIsPartOfOther
                                                    : Numbers::kEndAlike;
}

// Two exports of one account agree on the days that they share, but for rows that posted late. Two
// cards with a subscription in common do not.
bool rows_agree(const RowMatches& matches) {
  const auto [fewer, more] = std::minmax(matches.shared_days_rows, matches.shared_days_stored);
  const std::size_t least = more > matches.matched ? 2 : 1;
  return matches.matched >= least && matches.matched + matches.matched / 5 >= fewer;
}

// Two children's accounts can have the same pocket money every week, but not three such amounts.
bool rows_surely_agree(const RowMatches& matches) {
  return rows_agree(matches) && matches.distinct_amounts >= 3;
}

bool rows_contradict(const RowMatches& matches) {
  return 2 * matches.matched < std::min(matches.shared_days_rows, matches.shared_days_stored);
}

bool follows_on(const StatementRecord& earlier, const StatementRecord& later) {
  constexpr int kLongestPauseDays = 100;
  if (!earlier.period || !later.period || !earlier.hands_balance_to(later)) return false;
  const int pause = later.period->from - earlier.period->to;
  return pause >= 0 && pause <= kLongestPauseDays;
}

// Some banks give one member's checking and savings accounts the same number, so types count too:
// as the files state them, since the owner may have set another.
Numbers compare(const StatementRecord& ours, const std::vector<const StatementRecord*>& theirs) {
  Numbers numbers = Numbers::kUnknown;
  for (const StatementRecord* stored : theirs) {
    numbers = std::max(numbers, types_differ(ours.stated_type, stored->stated_type)
                                    ? Numbers::kDiffer
                                    : compare(ours, *stored));
  }
  return numbers;
}

// Nothing shows them to be two, and on their shared days one has no row that the other surely
// lacks.
bool may_overlap(const BankRecords& records, const AccountRecord& account, const Batch& batch,
                 const RowMatches& matches) {
  const std::size_t alike = matches.matched + matches.suspect.count;
  return alike > 0 && alike >= std::min(matches.shared_days_rows, matches.shared_days_stored) &&
         !types_differ(account.type, batch.type) &&
         compare(batch.statements.front(), records.statements_of(account.id)) != Numbers::kDiffer;
}

Evidence weigh(const BankRecords& records, const AccountRecord& account, const Batch& batch,
               const RowMatches& matches) {
  const StatementRecord& first = batch.statements.front();
  const std::vector<const StatementRecord*> statements = records.statements_of(account.id);
  if (statements.empty() && account.former_number != 0 &&
      account.former_number == first.number.hash) {
    return Evidence::kNumber;
  }
  const Numbers numbers = compare(first, statements);
  bool balance_carries_on = false;
  bool balances_clash = false;
  for (const StatementRecord* stored : statements) {
    balances_clash |= first.closing && stored->closing &&
                      first.closing->date == stored->closing->date &&
                      first.closing->amount != stored->closing->amount;
    balance_carries_on |=
        follows_on(*stored, first) || follows_on(batch.statements.back(), *stored);
  }
  if (numbers == Numbers::kEqual && !(first.number.is_partial() && rows_contradict(matches))) {
    return Evidence::kNumber;
  }
  // A reissued card has a new number, but it takes more than a coincidence to say so.
  if (numbers == Numbers::kDiffer)
    return rows_surely_agree(matches) && !balances_clash ? Evidence::kRows : Evidence::kNone;
  if (rows_agree(matches)) return Evidence::kRows;
  if (rows_contradict(matches)) return Evidence::kNone;
  if (balance_carries_on) return Evidence::kBalance;
  return numbers == Numbers::kOneIsPartOfOther ? Evidence::kLastFour : Evidence::kNone;
}

std::string explain(Evidence evidence, const RowMatches& matches) {
  switch (evidence) {
    case Evidence::kNumber:
      return "it has this account number";
    case Evidence::kRows:
      return fmt::format("it already has {} of the file", text::counted(matches.matched, "row"));
    case Evidence::kBalance:
      return "the balance carries on from another of its statements";
    default:
      return "its number ends the same way";
  }
}

std::string why_new(const BankRecords& records, const Batch& batch) {
  if (batch.statements.front().number.hash != 0) return "no account had this number";
  if (records.accounts.empty()) return "it is the first";
  return "the file has no account number, and no rows or balance in common with an account";
}

}  // namespace

bool types_differ(AccountType left, AccountType right) {
  return left != AccountType::kUnknown && right != AccountType::kUnknown && left != right;
}

RowMatches match_batch(const BankRecords& records, AccountId account, const Batch& batch) {
  IncomingRows incoming = {.rows = batch.rows};
  for (const StatementRecord& statement : batch.statements)
    incoming.statements.push_back(&statement);
  return match_rows(records, account, incoming);
}

bool currency_fits(const BankRecords& records, const AccountRecord& account, Currency currency,
                   bool is_known) {
  if (account.currency == currency) return true;
  if (account.currency.decimals() != currency.decimals()) return false;
  if (account.is_currency_assumed || !is_known) return true;
  // The owner has corrected a bank that names the wrong currency.
  const std::vector<const StatementRecord*> statements = records.statements_of(account.id);
  return std::any_of(statements.begin(), statements.end(), [&](const StatementRecord* stored) {
    return stored->stated_currency == currency;
  });
}

bool could_be_one(const BankRecords& records, const AccountRecord& left,
                  const AccountRecord& right) {
  if (types_differ(left.type, right.type) ||
      !currency_fits(records, left, right.currency, !right.is_currency_assumed)) {
    return false;
  }
  Numbers numbers = Numbers::kUnknown;
  const std::vector<const StatementRecord*> right_statements = records.statements_of(right.id);
  for (const StatementRecord* ours : records.statements_of(left.id)) {
    for (const StatementRecord* theirs : right_statements) {
      numbers = std::max(numbers, compare(*ours, *theirs));
    }
  }
  return numbers != Numbers::kDiffer &&
         !rows_contradict(match_accounts(records, left.id, right.id).matches);
}

AccountChoice recognise_account(const BankRecords& records, const Batch& batch,
                                const std::vector<AccountId>& taken) {
  std::vector<Candidate> candidates;
  std::vector<const AccountRecord*> near_misses;
  for (const AccountRecord& account : records.accounts) {
    const bool is_taken = std::find(taken.begin(), taken.end(), account.id) != taken.end();
    if (is_taken || !currency_fits(records, account, batch.currency, batch.is_currency_known))
      continue;
    Candidate candidate = {.account = &account, .matches = match_batch(records, account.id, batch)};
    candidate.evidence = weigh(records, account, batch, candidate.matches);
    if (candidate.evidence < Evidence::kRows &&
        may_overlap(records, account, batch, candidate.matches)) {
      near_misses.push_back(&account);
    }
    if (candidate.evidence != Evidence::kNone) candidates.push_back(std::move(candidate));
  }
  std::stable_sort(candidates.begin(), candidates.end(), [](const auto& left, const auto& right) {
    return left.strength() > right.strength();
  });

  bool is_tied = false;
  if (!candidates.empty()) {
    Candidate& best = candidates.front();
    AccountChoice choice = {best.account, explain(best.evidence, best.matches)};
    choice.is_sure = best.evidence == Evidence::kNumber || best.matches.distinct_amounts >= 2;
    for (const Candidate& other : std::span(candidates).subspan(1)) {
      if (rows_surely_agree(other.matches) ||
          (other.evidence != Evidence::kLastFour &&
           could_be_one(records, *other.account, *best.account))) {
        choice.also.push_back(other.account);
      } else {
        // With rows in common, a third copy of them would be worse than either account.
        is_tied |= other.strength() == best.strength() && best.matches.matched == 0;
      }
    }
    choice.matches = std::move(best.matches);
    choice.near_misses = near_misses;
    if (!is_tied) return choice;
  }

  return {
      .reason = is_tied ? "the file fits several accounts equally well" : why_new(records, batch),
      .near_misses = std::move(near_misses)};
}

}  // namespace ledgerveil::vault
