#include <fmt/format.h>

#include "cli/output_file.hpp"
#include "cli/setup/commands.hpp"
#include "cli/setup/report_figures.hpp"
#include "cli/terminal.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

constexpr int kDefaultMonths = 12;

bool is_earlier_report(std::string_view head) {
  return head.starts_with("<!DOCTYPE html>") && text::contains(head, "<title>Ledgerveil report, ");
}

int run_report(const Invocation& invocation) {
  const std::int64_t months = invocation.integer("--months").value_or(kDefaultMonths);
  if (months < 1 || months > limits::kReportMonths) {
    throw UsageFailure(fmt::format("--months takes a number from 1 to {}.", limits::kReportMonths));
  }
  const std::optional<std::string> year = invocation.value("--year");
  if (year && !Month::parse(*year + "-01"))
    throw UsageFailure("--year takes a year, such as 2025.");
  const ReportScope scope{.month_count = static_cast<int>(months),
                          .year = year,
                          .currency = invocation.value("--currency"),
                          .names = invocation.has("--names") ? Names::kReal : Names::kPseudonyms};
  OutputFile output(invocation, "--output", is_earlier_report);
  output.write(report::render(gather_report(invocation.home, scope)));
  output.finish();
  print_line(fmt::format("Wrote {}. Open it in a browser.", output.shown_path()));
  return kSuccess;
}

}  // namespace

Command report_command() {
  return {.name = "report",
          .summary = "Write a page of charts and tables that opens in any browser",
          .example = "ledgerveil report --output report.html",
          .options = {{.name = "--output",
                       .value_name = "FILE",
                       .help = "The HTML file to write",
                       .is_required = true},
                      {.name = "--months",
                       .value_name = "N",
                       .help = "How many months to cover (default: 12)"},
                      {.name = "--year",
                       .value_name = "YYYY",
                       .help = "The year of the profit and loss (default: the latest)"},
                      {.name = "--currency",
                       .value_name = "CODE",
                       .help = "The currency to cover (default: the one with most rows)"},
                      names_option(),
                      force_option()},
          .run = run_report};
}

}  // namespace ledgerveil::cli
