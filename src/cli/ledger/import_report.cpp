#include "cli/ledger/import_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/terminal.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

using text::counted;

AccountReport report_of(const vault::AccountPlan& plan) {
  constexpr std::size_t kSampleRows = 3;
  AccountReport report = {plan.account, plan.account_reason, plan.currency_reason,
                          plan.added_count(), plan.matches.matched};
  for (const vault::StatementRecord& statement : plan.batch.statements) {
    if (statement.period) report.period = statement.period->joined(report.period);
  }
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
  for (const vault::AccountRecord& other : plan.in_doubtful_currency) {
    warn(fmt::format(
        "it is in {0}, while \"{1}\" was only assumed to be in {2}, and the two are not added "
        "together. If both are in {0}, run `ledgerveil accounts set \"{1}\" --currency {0}`.",
        currency.code(), other.name, other.currency.code()));
  }
  for (const std::string& other : plan.near_misses) {
    warn(fmt::format(
        "where this file meets \"{}\", both have a row of the same amount. If they are one "
        "account, it may count twice: undo this import, and download a period that overlaps by a "
        "week.",
        other));
  }
  for (const std::string& doubt : doubts_of(plan.matches)) warn(doubt);
  if (plan.matches.redated > 0) {
    warn(fmt::format("another export has {} under a nearby date. Each counts once, on the later.",
                     counted(plan.matches.redated, "row")));
  }
  if (plan.matches.absent > 0 && plan.added_count() > 0) {
    warn(fmt::format(
        "this file lacks {} that earlier imports have in its period, and that still count. If it "
        "is of another account, or those were pending, see `ledgerveil undo`.",
        counted(plan.matches.absent, "row")));
  }
}

json::Value json_of(const AccountReport& report) {
  const Currency currency = report.account.currency;
  const auto& period = report.period;
  return json::Object{
      {"name", report.account.name},
      {"type", name_of(report.account.type)},
      {"is_new", report.account.id == 0},
      {"reason", report.account_reason},
      {"currency", currency.code()},
      {"currency_source", report.currency_reason.empty() ? "the file's" : report.currency_reason},
      {"added", report.added},
      {"already_there", report.already_there},
      {"from", period ? json::Value(period->from.iso()) : nullptr},
      {"to", period ? json::Value(period->to.iso()) : nullptr},
      {"money_in", report.money_in.decimal(currency)},
      {"money_out", report.money_out.abs().decimal(currency)}};
}

json::Value json_of(const FileReport& report) {
  constexpr std::array<std::string_view, 5> kStatuses = {"imported", "unchanged", "seen_before",
                                                         "skipped", "refused"};
  json::Array accounts;
  for (const AccountReport& account : report.accounts) accounts.push_back(json_of(account));
  json::Array details;
  for (const auto& [topic, finding] : report.details) {
    details.emplace_back(json::Object{{"topic", topic}, {"finding", finding}});
  }
  json::Object left_out;
  for (const auto& [noun, count] : report.left_out) left_out.push_back({noun, count});
  const auto& [line, cause, remedy] = report.refusal;
  json::Value error;
  if (!cause.empty()) {
    error = json::Object{
        {"line", line != 0 ? json::Value(line) : nullptr}, {"cause", cause}, {"remedy", remedy}};
  }
  return json::Object{{"file", shown_path(report.path)},
                      {"status", kStatuses.at(static_cast<std::size_t>(report.status))},
                      {"import", report.import != 0 ? json::Value(report.import) : nullptr},
                      {"format", report.format.empty() ? nullptr : json::Value(report.format)},
                      {"accounts", accounts},
                      {"details", details},
                      {"left_out", left_out},
                      {"notes", report.notes},
                      {"warnings", report.warnings},
                      {"error", error}};
}

void print_account(const AccountReport& report, bool is_dry_run) {
  const Currency currency = report.account.currency;
  print("  " + report.account.name, Style::kBold);
  print_line(
      fmt::format(" ({}{})", report.account.id == 0 ? "new account; " : "", report.account_reason));
  print_line(fmt::format(
      "    {} {}, {} already there{}", counted(report.added, "transaction"),
      is_dry_run ? "to add" : "added", report.already_there,
      report.period ? fmt::format(", {} to {}", report.period->from.iso(), report.period->to.iso())
                    : ""));
  print_line(fmt::format("    {} in and {} out, in {}", report.money_in.grouped(currency),
                         report.money_out.abs().grouped(currency), currency.code()) +
             (report.currency_reason.empty()
                  ? ""
                  : fmt::format(" ({}; the file names no currency)", report.currency_reason)));
  if (!is_dry_run) return;
  for (const auto& [date, amount] : report.first_rows) {
    print_line(fmt::format("    {} {:>14}", date.iso(), amount.grouped(currency)), Style::kDim);
  }
}

void print_file(const FileReport& report, bool is_dry_run) {
  const bool is_new = report.status == FileStatus::kImported;
  const std::string outcome = !is_new      ? "nothing new"
                              : is_dry_run ? "would be imported"
                                           : fmt::format("import {}", report.import);
  print_line(fmt::format("{}: {}, {}", shown_path(report.path), report.format, outcome));
  if (is_dry_run) {
    for (const auto& [topic, finding] : report.details) {
      print_line(fmt::format("  {}: {}", topic, finding), Style::kDim);
    }
  }
  if (report.accounts.empty()) print_line("  It holds no booked transactions.");
  for (const AccountReport& account : report.accounts) print_account(account, is_dry_run);
  std::vector<std::string> left_out;
  left_out.reserve(report.left_out.size());
  for (const auto& [noun, count] : report.left_out) left_out.push_back(counted(count, noun));
  if (!left_out.empty()) print_line("  Left out: " + text::join(left_out, ", ") + ".");
  for (const std::string& note : report.notes) print_line("  " + note);
  for (const std::string& warning : report.warnings) {
    print_line("  Warning: " + warning, Style::kWarning);
  }
}

std::string place_and_cause(const FileReport& report) {
  const auto& [line, cause, remedy] = report.refusal;
  return fmt::format("{}{}: {}{}", shown_path(report.path),
                     line != 0 ? fmt::format(", line {}", line) : "", cause,
                     cause.ends_with('.') ? "" : ".");
}

}  // namespace

std::vector<std::string> doubts_of(const vault::RowMatches& matches) {
  const auto where = [](const vault::DoubtfulRows& rows) {
    return fmt::format("{} {} {}", counted(rows.count, "row"), rows.count == 1 ? "on" : "from",
                       rows.first.iso());
  };
  std::vector<std::string> doubts;
  if (matches.suspect.count > 0) {
    doubts.push_back(fmt::format(
        "{} may count twice, since another export has the same amount in other words or on a "
        "nearby day. Check with `ledgerveil search`. Exports that overlap by a week leave less "
        "doubt.",
        where(matches.suspect)));
  }
  if (matches.reworded.count > 0) {
    doubts.push_back(fmt::format(
        "took {} to be already there, though another export has that day and amount in other "
        "words. If those are separate payments, totals are short.",
        where(matches.reworded)));
  }
  return doubts;
}

void describe_plan(const vault::ImportPlan& plan, FileReport& report) {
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
}

void add_balance_warnings(const vault::Consolidated& consolidated,
                          std::vector<FileReport>& reports) {
  for (const vault::AccountRecord& account : consolidated.accounts) {
    const Money unexplained = consolidated.coverage.at(account.id).unexplained.value_or(Money());
    const auto last = std::find_if(reports.rbegin(), reports.rend(), [&](const FileReport& file) {
      return file.status == FileStatus::kImported &&
             std::any_of(
                 file.accounts.begin(), file.accounts.end(),
                 [&](const AccountReport& part) { return part.account.name == account.name; });
    });
    if (unexplained.is_zero() || last == reports.rend()) continue;
    last->warnings.push_back(
        fmt::format("{}: its rows miss the change in its stated balances by {}. Rows may be "
                    "missing or doubled, "
                    "or the bank dates its balances loosely.",
                    account.name, unexplained.abs().grouped(account.currency)));
  }
}

void print_import(const std::vector<FileReport>& reports, bool is_dry_run, bool as_json) {
  json::Array files;
  std::size_t seen_before = 0;
  for (const FileReport& report : reports) {
    if (report.status == FileStatus::kFailed) {
      print_error(fmt::format("{}\nNothing was imported from it. {}", place_and_cause(report),
                              report.refusal.remedy));
    }
    if (as_json) {
      files.push_back(json_of(report));
    } else if (report.status == FileStatus::kSeenBefore) {
      ++seen_before;
    } else if (report.status == FileStatus::kSkipped) {
      print_line("Passed over " + place_and_cause(report), Style::kDim);
    } else if (report.status != FileStatus::kFailed) {
      print_file(report, is_dry_run);
    }
  }
  if (as_json) return print_json(json::Object{{"dry_run", is_dry_run}, {"files", files}});
  if (reports.empty()) print_line("The folder holds no files.");
  if (seen_before > 0)
    print_line(fmt::format("Passed over {} seen before.", counted(seen_before, "file")));
  if (is_dry_run) print_line("This was a dry run: nothing was stored.");
}

}  // namespace ledgerveil::cli
