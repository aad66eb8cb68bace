#include "tools/resources.hpp"

#include <fmt/format.h>

#include <array>

#include "policy/columns.hpp"
#include "tools/ledger_access.hpp"
#include "tools/result_size.hpp"

namespace ledgerveil::tools {
namespace {

using json::Object;

Result<std::string> as_markdown(std::string_view title, json::Value content) {
  const Object schema = {{"properties", Object{{"notes", Object{}}}}};
  Result<Answer> answer = fit_answer(title, std::move(content), schema);
  if (!answer) return answer.error();
  return std::move(answer->markdown);
}

json::Value schema(const gate::View& view) {
  std::string sql =
      "-- What run_sql can read. Dates are YYYY-MM-DD. Every *_cents column is in minor units, "
      "and\n"
      "-- money out is negative. These columns are denied, and so is * on their tables:\n";
  for (const policy::Column& denied : policy::kDeniedColumns) {
    sql += fmt::format("--   {}.{}\n", denied.table, denied.name);
  }
  auto row = view.query(
      "SELECT sql FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'");
  while (row.step()) sql += fmt::format("\n{};\n", row.text(0));
  return sql;
}

json::Value categories(const gate::View& view) {
  json::Array listed;
  for (auto row = view.query("SELECT name, is_fixed_cost, description FROM categories");
       row.step();) {
    listed.emplace_back(Object{
        {"name", row.text(0)}, {"fixed_cost", row.integer(1) != 0}, {"description", row.text(2)}});
  }
  return Object{{"categories", std::move(listed)}};
}

json::Value months(const gate::View& view) {
  json::Array listed;
  auto row = view.query(
      "SELECT month, currency, transaction_count FROM monthly_totals ORDER BY 1 DESC, 2");
  while (row.step()) {
    listed.emplace_back(Object{
        {"month", row.text(0)}, {"currency", row.text(1)}, {"transactions", row.integer(2)}});
  }
  return Object{{"months", std::move(listed)},
                {"notes", json::Array{"A month may be covered only in part: list_accounts gives "
                                      "each account's dates and gaps."}}};
}

struct Resource {
  std::string_view name;
  std::string_view title;
  std::string_view description;
  std::string_view mime_type;
  // The text itself, or an object to render.
  json::Value (*read)(const gate::View& view);

  [[nodiscard]] std::string uri() const { return fmt::format("ledgerveil://{}", name); }
};

constexpr std::array<Resource, 3> kResources = {{
    {"schema", "SQL schema", "The tables, views and columns that run_sql can read.", "text/plain",
     schema},
    {"categories", "Category vocabulary", "Every category, and which are fixed costs.",
     "text/markdown", categories},
    {"months", "Months with data", "The months that have transactions, newest first.",
     "text/markdown", months},
}};

}  // namespace

json::Array describe_resources() {
  json::Array described;
  for (const Resource& resource : kResources) {
    described.emplace_back(Object{{"uri", resource.uri()},
                                  {"name", resource.name},
                                  {"title", resource.title},
                                  {"description", resource.description},
                                  {"mimeType", resource.mime_type}});
  }
  return described;
}

Result<std::string> read_resource(const std::string& view_file, std::string_view uri) {
  for (const Resource& resource : kResources) {
    if (resource.uri() != uri) continue;
    Result<json::Value> content = ask_ledger(view_file, resource.read);
    // That is what the resource has to say, and no fault of the server's.
    if (!content && content.error().code == kEmptyLedgerCode) return content.error().message;
    if (!content) return content.error();
    if (content->is_string()) return content->string();
    return as_markdown(resource.title, std::move(*content));
  }
  return Error{"There is no such resource."};
}

}  // namespace ledgerveil::tools
