#include "tools/registry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "tools/input_schema.hpp"
#include "tools/ledger_access.hpp"
#include "tools/patterns/patterns.hpp"
#include "tools/run_sql.hpp"
#include "tools/tool_files.hpp"
#include "tools/totals/totals.hpp"

namespace ledgerveil::tools {
namespace {

constexpr auto kTools = std::to_array<Tool>({
    {"get_month_summary", get_month_summary},
    {"get_spending", get_spending},
    {"get_profit_and_loss", get_profit_and_loss},
    {"get_net_worth", get_net_worth},
    {"search_transactions", search_transactions},
    {"list_accounts", list_accounts},
    {"list_categories", list_categories},
    {"get_trend", get_trend},
    {"get_financial_health", get_financial_health},
    {"get_budgets", get_budgets},
    {"find_recurring", find_recurring},
    {"find_anomalies", find_anomalies},
    {"forecast_cash_flow", forecast_cash_flow},
    {"get_changes", get_changes},
    {"run_sql", run_sql},
});

const Tool* find_tool(std::string_view name) {
  const auto found = std::find_if(kTools.begin(), kTools.end(),
                                  [&](const Tool& tool) { return tool.name == name; });
  return found != kTools.end() ? &*found : nullptr;
}

json::Value definition_of(const Tool& tool) {
  const std::string file = fmt::format("{}.json", tool.name);
  Result<json::Value> parsed = json::parse(embedded_content(tool_files(), file));
  if (!parsed) throw std::logic_error(fmt::format("{}: {}", file, parsed.error().message));
  return std::move(*parsed);
}

}  // namespace

json::Array describe_tools() {
  json::Array described;
  for (const Tool& tool : kTools) {
    json::Value definition = definition_of(tool);
    definition.object().insert(definition.object().begin(), {"name", tool.name});
    definition.set("annotations", json::Object{{"readOnlyHint", true}, {"openWorldHint", false}});
    described.push_back(std::move(definition));
  }
  return described;
}

bool has_tool(std::string_view name) { return find_tool(name) != nullptr; }

Result<Answer> call_tool(const std::string& view_file, std::string_view name,
                         json::Value arguments) {
  const Tool* tool = find_tool(name);
  if (tool == nullptr) return Error{"There is no such tool."};
  const json::Value definition = definition_of(*tool);
  const Result<json::Value> checked =
      check_arguments(definition["inputSchema"], std::move(arguments));
  if (!checked) return Error{checked.error().message, kInvalidArgumentCode};
  Result<json::Value> result =
      ask_ledger(view_file, [&](const gate::View& view) { return tool->answer(view, *checked); });
  if (!result) return result.error();
  return fit_answer(definition["title"].string(), std::move(*result), definition["outputSchema"]);
}

}  // namespace ledgerveil::tools
