#include "cli/answers/question.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "cli/answers/ask.hpp"
#include "cli/answers/layout.hpp"
#include "core/date.hpp"
#include "core/money.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

constexpr auto kOurOwn = std::to_array<std::string_view>({"--json", "--names", "--home"});
constexpr auto kIntegers = std::to_array<std::string_view>(
    {"--budget-tokens", "--cursor", "--id", "--limit", "--months", "--offset", "--page"});
constexpr auto kNumbers = std::to_array<std::string_view>(
    {"--max-amount", "--min-amount", "--min-total", "--z-threshold"});

bool is_among(const auto& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

// AMOUNT[/month][@DATE]
json::Value what_if_change(std::string_view written) {
  const std::vector<std::string_view> dated = text::split(written, '@');
  const std::vector<std::string_view> repeated = text::split(dated.front(), '/');
  if (dated.size() > 2 || !Decimal::parse(repeated.front()) ||
      (dated.size() == 2 && !Period::parse(dated.back())) ||
      (repeated.size() > 1 && (repeated.size() > 2 || repeated.back() != "month"))) {
    throw UsageFailure(
        "--what-if takes an amount, negative for a cost, as in -400/month, -400/month@2026-06 or "
        "250@2026-05-10.");
  }
  json::Value change =
      json::Object{{"amount", repeated.front()}, {"every", repeated.size() > 1 ? "month" : "once"}};
  if (dated.size() == 2) change.set("from", dated.back());
  return change;
}

json::Value typed_value(const Invocation& invocation, const std::string& option) {
  if (option == "--without") return invocation.values(option);
  if (option == "--what-if") {
    json::Array changes;
    for (const std::string& one : invocation.values(option)) changes.push_back(what_if_change(one));
    return changes;
  }
  if (is_among(kIntegers, option)) return invocation.integer(option);
  const std::string written = invocation.value(option).value_or("");
  if (option == "--month" && !Month::parse(written)) {
    throw UsageFailure("--month takes a month as YYYY-MM, such as 2026-03.");
  }
  if (!is_among(kNumbers, option)) return written;
  const Result<json::Value> number = json::parse(written);
  if (number && number->is_number()) return *number;
  throw UsageFailure(fmt::format("{} takes a plain number, such as 12.50.", option));
}

json::Object arguments_of(const Invocation& invocation) {
  json::Object arguments;
  for (const auto& [option, values] : invocation.given) {
    if (is_among(kOurOwn, option)) continue;
    arguments.push_back({argument_name(option), typed_value(invocation, option)});
  }
  return arguments;
}

std::vector<Option> joined(std::vector<Option> first, const std::vector<Option>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

int answer(const Invocation& invocation, std::string_view tool, Printer print) {
  json::Object arguments = arguments_of(invocation);
  Asker asker(invocation.home, invocation.has("--names") ? Names::kReal : Names::kPseudonyms);
  const json::Value result = asker.ask(tool, std::move(arguments));
  if (invocation.has("--json")) {
    print_json(result);
  } else {
    print(result);
    print_notes(result);
  }
  return kSuccess;
}

std::vector<Option> with_common_options(std::vector<Option> options) {
  return joined(std::move(options),
                {{"--currency", "CODE", "The currency; by default the one with most rows"},
                 json_option(),
                 names_option()});
}

Option month_option() { return {"--month", "YYYY-MM", "The month; by default the latest"}; }

Option account_option() { return {"--account", "NAME", "Only this account"}; }
Option tag_option() { return {"--tag", "NAME", "Only transactions with this tag"}; }

Option convert_option() {
  return {"--convert-to", "CODE", "Add up all currencies in this one, at your rates"};
}

std::vector<Option> with_range_options(const std::vector<Option>& more) {
  return joined({{"--from", "DATE", "The first day, month or year"},
                 {"--to", "DATE", "The last day, month or year"}},
                more);
}

std::vector<Option> with_filter_options(const std::vector<Option>& more) {
  return joined({{"--category", "NAME", "Only this category"},
                 {"--subcategory", "NAME", "Only this subcategory"},
                 {"--merchant", "NAME", "Only this merchant; part of its name will do"},
                 account_option(),
                 tag_option()},
                more);
}

}  // namespace ledgerveil::cli
