// Gathers the report from the server's tools and its log, so that the page says what a model would
// be told. The only arithmetic here gathers small sources of income into one line.
#pragma once

#include <optional>
#include <string>

#include "cli/answers/ask.hpp"
#include "core/home.hpp"
#include "report/report.hpp"

namespace ledgerveil::cli {

struct ReportScope {
  int month_count = 0;
  std::optional<std::string> year;      // Of the profit and loss. Else the latest.
  std::optional<std::string> currency;  // Else the server's default.
  Names names = Names::kPseudonyms;
};

// Throws if any tool refuses: a page with a part missing would pass for a whole one.
[[nodiscard]] report::Report gather_report(const Home& home, const ReportScope& scope);

}  // namespace ledgerveil::cli
