#include "ingest/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/text.hpp"

namespace ledgerveil::ingest {
namespace {

using text::counted;

AccountReport report_of(const vault::AccountPlan& plan) {
  constexpr std::size_t kSampleRows = 3;
  AccountReport report = {plan.account,       plan.account_reason,  plan.currency_reason,
                          plan.added_count(), plan.matches.matched, plan.batch.period()};
  if (!plan.batch.statements.front().is_notification()) report.absent = plan.matches.absent;
  for (const vault::Sighting& row : plan.batch.rows) {
    (row.amount.is_in() ? report.money_in : report.money_out) += row.amount;
    if (report.first_rows.size() < kSampleRows) report.first_rows.push_back({row.date, row.amount});
  }
  return report;
}

void add_warnings(const vault::AccountPlan& plan, std::vector<std::string>& warnings) {
  const Currency currency = plan.account.currency;
  const auto warn = [&](const std::string& what) {
    warnings.push_back(fmt::format("{}: {}", plan.account.name, what));
  };
  if (plan.batch.rounded_count > 0) {
    warn(fmt::format("rounded {} with more decimals than {} has.",
                     counted(plan.batch.rounded_count, "amount"), currency.code()));
  }
  for (const std::string& other : plan.look_alikes) {
    warn(fmt::format(
        "the file has rows in common with \"{0}\", which may count twice. If they are one "
        "account, run `ledgerveil accounts merge \"{0}\" \"{1}\"`.",
        other, plan.account.name));
  }
  if (plan.assumed_before) {
    warn(fmt::format(
        "its earlier rows were taken to be in {}, and now count as {}, like this file's.",
        plan.assumed_before->code(), currency.code()));
  }
  for (const std::string& other : plan.near_misses) {
    warn(fmt::format(
        "where this file meets \"{}\", both have a row of the same amount. If they are one "
        "account, it may count twice: undo this import, and download a period that overlaps by a "
        "week.",
        other));
  }
  for (const vault::Doubts& doubts : {plan.batch.doubts, plan.matches.doubts}) {
    for (const std::string& doubt : warnings_of(doubts)) warn(doubt);
  }
  if (plan.matches.redated > 0) {
    warn(fmt::format("another export has {} under a nearby date. Each counts once, on the later.",
                     counted(plan.matches.redated, "row")));
  }
}

void add_absent_rows(const vault::Superseded& superseded, const AccountReport& part,
                     FileReport& file) {
  const auto is_gone = [&](vault::TransactionId id) { return superseded.contains(id); };
  const std::size_t gone = std::count_if(part.absent.begin(), part.absent.end(), is_gone);
  if (gone > 0) {
    file.notes.push_back(
        fmt::format("It takes the place of {} of an earlier export, such as pending ones.",
                    counted(gone, "row")));
  }
  if (gone == part.absent.size() || part.added == 0) return;
  file.warnings.push_back(fmt::format(
      "{}: this file lacks {} that earlier imports have in its period, and that still count. If it "
      "is of another account, see `ledgerveil undo`.",
      part.account.name, counted(part.absent.size() - gone, "row")));
}

}  // namespace

std::vector<std::string> warnings_of(const vault::Doubts& doubts) {
  const auto where = [](const vault::DoubtfulRows& rows) {
    return fmt::format("{} {} {}", counted(rows.count, "row"), rows.count == 1 ? "on" : "from",
                       rows.first.iso());
  };
  std::vector<std::string> warnings;
  for (const vault::DoubtfulRows& rows : {doubts.open, doubts.suspect}) {
    if (rows.count == 0) continue;
    warnings.push_back(fmt::format(
        "{} may count twice, since another export has the same amount in other words or on a "
        "nearby day. Check with `ledgerveil search`. Exports that overlap by a week leave less "
        "doubt.",
        where(rows)));
  }
  if (doubts.reworded.count > 0) {
    warnings.push_back(fmt::format(
        "took {} to be already there, though another export has that day and amount in other "
        "words. If those are separate payments, totals are short.",
        where(doubts.reworded)));
  }
  return warnings;
}

std::string warning_of(const vault::DoubtfulCurrency& doubt) {
  return fmt::format(
      fmt::runtime(doubt.follows
                       ? "No file names the currency of \"{0}\", so it now counts as {2}, like "
                         "your other accounts. "
                         "If it is in {1}, run `ledgerveil accounts set \"{0}\" --currency {1}`."
                       : "\"{0}\" is only assumed to be in {1}, and is not added to your accounts "
                         "in {2}. If it is "
                         "in {2} too, run `ledgerveil accounts set \"{0}\" --currency {2}`."),
      doubt.account.name, doubt.account.currency.code(), doubt.known.code());
}

FileReport describe(const importers::Reading& reading, const vault::ImportPlan& plan) {
  FileReport report = {.format = reading.format,
                       .details = reading.details,
                       .warnings = reading.warnings,
                       .left_out = reading.left_out};
  for (const vault::AccountPlan& account : plan.accounts) {
    report.accounts.push_back(report_of(account));
    add_warnings(account, report.warnings);
    const vault::Batch& batch = account.batch;
    if (!batch.corrections.empty()) {
      report.notes.push_back(fmt::format("The bank replaces or deletes {}.",
                                         counted(batch.corrections.size(), "earlier row")));
    }
    if (batch.zero_count > 0) report.left_out["zero-amount row"] += batch.zero_count;
    if (batch.repeated_count > 0) report.left_out["repeated row"] += batch.repeated_count;
  }
  return report;
}

void add_outcomes(const vault::Consolidated& consolidated, std::vector<FileReport>& reports) {
  std::map<std::string, FileReport*> last_files;  // By account.
  for (FileReport& file : reports) {
    if (file.status != FileStatus::kImported) continue;
    for (const AccountReport& part : file.accounts) {
      last_files[part.account.name] = &file;
      add_absent_rows(consolidated.superseded, part, file);
    }
  }
  for (const vault::AccountRecord& account : consolidated.accounts) {
    const Money unexplained = consolidated.coverage.at(account.id).unexplained.value_or(Money());
    FileReport* last = last_files[account.name];
    if (unexplained.is_zero() || last == nullptr) continue;
    last->warnings.push_back(
        fmt::format("{}: its rows miss the change in its stated balances by {}. Rows may be "
                    "missing or doubled, or the bank dates its balances loosely.",
                    account.name, unexplained.abs().grouped(account.currency)));
  }
}

}  // namespace ledgerveil::ingest
