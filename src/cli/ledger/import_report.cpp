#include "cli/ledger/import_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/terminal.hpp"
#include "core/environment.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

using text::counted;

using ingest::AccountReport;
using ingest::FileReport;
using ingest::FileStatus;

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
  const auto& [line, cause, remedy, is_of_a_statement] = report.refusal;
  json::Value error;
  if (!cause.empty()) {
    error = json::Object{
        {"line", line != 0 ? json::Value(line) : nullptr}, {"cause", cause}, {"remedy", remedy}};
  }
  return json::Object{{"file", report.path},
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
  print_line(fmt::format("{}: {}, {}", report.path, report.format, outcome));
  for (const auto& [topic, finding] : report.details) {
    if (is_dry_run || topic == importers::kProofTopic)
      print_line(fmt::format("  {}: {}", topic, finding), Style::kDim);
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
  const auto& [line, cause, remedy, is_of_a_statement] = report.refusal;
  return fmt::format("{}{}: {}{}", report.path, line != 0 ? fmt::format(", line {}", line) : "",
                     cause, cause.ends_with('.') ? "" : ".");
}

}  // namespace

std::string shown_file(std::string_view path, std::size_t number) {
  return is_run_by_agent() ? fmt::format("file {}", number) : shown_path(path);
}

void print_import(std::vector<FileReport> reports, bool is_dry_run, bool as_json) {
  for (std::size_t at = 0; at < reports.size(); ++at) {
    reports[at].path = shown_file(reports[at].path, at + 1);
    if (is_dry_run) reports[at].import = 0;
  }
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
  if (const auto undone = std::ranges::count_if(reports, &FileReport::was_undone); undone > 0) {
    print_line(fmt::format("You undid {} of them. To import such a file again, name it.", undone));
  }
  if (is_dry_run) print_line("This was a dry run: nothing was stored.");
}

}  // namespace ledgerveil::cli
