#include "tools/support/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/text.hpp"

namespace ledgerveil::tools {
namespace {

// An account absent for longer than a quarter is presumed closed, or not yet open.
constexpr int kLongAbsenceDays = 92;
constexpr int kLongWeekendDays = 3;
// A silence is ordinary up to this many times an account's mean interval between rows.
constexpr double kOrdinarySilenceIntervals = 4;
constexpr double kBusyRowsPerDay = 1.0 / 7;
// Other accounts can stand in for one that is at most this many times as busy as they are.
constexpr double kStandInRatio = 3;

double rows_per_day(const Account& account) {
  return static_cast<double>(account.transaction_count) / account.covered->length_days();
}

bool is_ordinary_silence(const Account& account, int days) {
  return days <= kLongAbsenceDays && days * rows_per_day(account) <= kOrdinarySilenceIntervals;
}

bool are_banks_shut(Period days) {
  for (Date day = days.from; day <= days.to; day = day + 1) {
    const bool is_new_year = day.month() == 1 && day.day() == 1;
    if (!day.is_weekend() && !is_new_year) return false;
  }
  return true;
}

bool covers_any_of(const Account& account, Period period) {
  if (!account.covered || !account.covered->overlaps(period)) return false;
  return std::none_of(account.gaps.begin(), account.gaps.end(), [period](Period gap) {
    return gap.contains(period.from) && gap.contains(period.to);
  });
}

// Years of a savings account or a card say nothing of a household whose main account is absent.
bool is_stood_in_for(const Account& absent, const std::vector<Account>& accounts, Date day) {
  const Period around{day - kLongWeekendDays, day + kLongWeekendDays};
  double rows = 0;
  bool has_peer = false;
  for (const Account& other : accounts) {
    if (other.id == absent.id || !other.covered || !other.covered->overlaps(around)) continue;
    rows += rows_per_day(other);
    has_peer = has_peer || other.type == absent.type || other.type == AccountType::kChecking ||
               other.type == AccountType::kUnknown;
  }
  return has_peer && rows * kStandInRatio >= rows_per_day(absent);
}

Period span_of(const std::vector<Account>& accounts, Period rows) {
  std::optional<Period> span;
  for (const Account& account : accounts) {
    if (account.covered) span = account.covered->joined(span);
  }
  return span.value_or(rows);
}

}  // namespace

Coverage::Coverage(std::vector<Account> accounts, Period rows)
    : accounts_(std::move(accounts)), span_(span_of(accounts_, rows)) {}

bool Coverage::touches(Period period) const {
  return std::any_of(accounts_.begin(), accounts_.end(),
                     [period](const Account& account) { return covers_any_of(account, period); });
}

Completeness Coverage::judge(Period period) const {
  Completeness verdict;
  if (period.to > span_.to) {
    verdict.missing.push_back(fmt::format("The data ends on {}.", span_.to.iso()));
  }
  if (period.from < span_.from && !are_banks_shut({period.from, span_.from - 1})) {
    verdict.missing.push_back(fmt::format("The data begins on {}.", span_.from.iso()));
  }
  if (!period.overlaps(span_)) return verdict;

  const Period inside{std::max(period.from, span_.from), std::min(period.to, span_.to)};
  for (const Account& account : accounts_) {
    if (!account.covered) continue;
    if (inside.from < account.covered->from) judge_start(account, inside, verdict);
    if (inside.to > account.covered->to) judge_end(account, inside, verdict);
    if (account.unexplained && account.covered->overlaps(period)) {
      verdict.presumed.push_back(
          fmt::format("The rows of {} miss the change in its stated balances by {}, so some may be "
                      "missing or doubled.",
                      account.name, account.unexplained->abs().decimal(account.currency)));
    }
    for (const Period gap : account.gaps) {
      if (!gap.overlaps(period)) continue;
      verdict.missing.push_back(fmt::format("{} has a gap: no statement covers {} to {}.",
                                            account.name, gap.from.iso(), gap.to.iso()));
    }
  }
  return verdict;
}

std::vector<std::string> skipped_row_sentences(const std::vector<Account>& accounts,
                                               std::optional<Period> period) {
  std::vector<std::string> sentences;
  for (const Account& account : accounts) {
    for (const auto& [days, import_seq, count] : account.skipped) {
      if (period && !days.overlaps(*period)) continue;
      sentences.push_back(fmt::format(
          "Import {} skipped {} that could not be read, so the totals of {} from {} to {} may be "
          "short.",
          import_seq, count ? text::counted(*count, "row") : "rows", account.name, days.from.iso(),
          days.to.iso()));
    }
  }
  return sentences;
}

void Coverage::judge_start(const Account& account, Period period, Completeness& verdict) const {
  const Date start = account.covered->from;
  if (are_banks_shut({period.from, start - 1})) return;
  const std::string fact = fmt::format("{} has no data before {}", account.name, start.iso());
  if (account.starts_on_a_row && is_ordinary_silence(account, start - period.from)) {
    verdict.presumed.push_back(fact + ", and is presumed to have been idle.");
  } else if (start - span_.from > kLongAbsenceDays &&
             others_stand_in(account, {period.from, std::min(period.to, start - 1)})) {
    verdict.presumed.push_back(fact + ", and is presumed to have been opened then.");
  } else {
    verdict.missing.push_back(fact + ".");
  }
}

void Coverage::judge_end(const Account& account, Period period, Completeness& verdict) const {
  const Date end = account.covered->to;
  const std::string fact = fmt::format("{} has no data after {}", account.name, end.iso());
  if (account.ends_on_a_row && is_ordinary_silence(account, period.to - end)) {
    verdict.presumed.push_back(fact + ", and is presumed to have been idle.");
  } else if (is_closed(account) &&
             others_stand_in(account, {std::max(period.from, end + 1), period.to})) {
    verdict.presumed.push_back(fact + ", and is presumed closed.");
  } else {
    verdict.missing.push_back(fact + ".");
  }
}

bool Coverage::is_closed(const Account& account) const {
  if (!account.covered || account.covered->to == span_.to) return false;
  // A card in daily use is often paid down to nothing; a bank account seldom is.
  if (account.balance == Money() && account.type != AccountType::kCard) return true;
  const bool holds_money = account.balance && account.balance->is_in();
  if (holds_money && rows_per_day(account) >= kBusyRowsPerDay) return false;
  return span_.to - account.covered->to > kLongAbsenceDays;
}

bool Coverage::others_stand_in(const Account& absent, Period days) const {
  return is_stood_in_for(absent, accounts_, days.from) &&
         is_stood_in_for(absent, accounts_, days.to);
}

std::vector<Month> Coverage::complete_months(std::size_t count) const {
  std::vector<Month> months;
  const Month first = Month::of(span_.from);
  for (Month month = Month::of(span_.to); month >= first && months.size() < count;
       month = month - 1) {
    if (is_complete(month)) months.push_back(month);
  }
  std::reverse(months.begin(), months.end());
  return months;
}

}  // namespace ledgerveil::tools
