#include "tools/registry.hpp"

#include "expect.hpp"
#include "scratch.hpp"
#include "tools/input_schema.hpp"
#include "tools/ledger_access.hpp"
#include "tools/prompts.hpp"
#include "tools/resources.hpp"

namespace ledgerveil::tools {
namespace {

using json::Object;

constexpr std::size_t kClientCutsAtBytes = 2048;

void check_keywords(const json::Value& schema) {
  constexpr std::string_view kKnown =
      " type properties required additionalProperties enum minimum maximum pattern minLength"
      " maxLength items minItems maxItems default description ";
  for (const auto& [keyword, value] : schema.object()) {
    CHECK_HOLDS(kKnown, " " + keyword + " ");
    if (keyword == "items") check_keywords(value);
    if (keyword != "properties") continue;
    for (const json::Member& property : value.object()) check_keywords(property.value);
  }
}

TEST_CASE("every tool is strict, read-only and within what clients load") {
  std::size_t listed_bytes = 0;
  for (const json::Value& tool : describe_tools()) {
    const std::string& name = tool["name"].string();
    CAPTURE(name);
    CHECK(has_tool(name));
    CHECK(name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos);
    CHECK(tool["title"].is_string());
    CHECK(tool["description"].string().size() <= kClientCutsAtBytes);
    CHECK(tool["annotations"]["readOnlyHint"] == true);
    for (const char* schema : {"inputSchema", "outputSchema"}) {
      CHECK(tool[schema]["type"] == "object");
      CHECK(tool[schema]["additionalProperties"] == false);
    }
    CHECK(tool["outputSchema"]["properties"].find("notes") != nullptr);
    CHECK_HOLDS(server_instructions(false), name);
    check_keywords(tool["inputSchema"]);
    listed_bytes +=
        json::write(json::Array{name, tool["description"], tool["inputSchema"]}).size() + 1;
  }
  CHECK(listed_bytes < 16'000);
  for (const bool is_strict : {false, true}) {
    CHECK(server_instructions(is_strict).size() <= kClientCutsAtBytes);
  }
}

TEST_CASE("every default fits its own schema") {
  for (const json::Value& tool : describe_tools()) {
    const auto filled = check_arguments(tool["inputSchema"], Object{});
    if (filled) CHECK(check_arguments(tool["inputSchema"], *filled));
  }
}

TEST_CASE("a ledger without a view, or without an account, says how to import") {
  const testing::ScratchHome scratch;
  const std::string file = scratch.home().view_file();
  CHECK(call_tool(file, "get_month_summary", Object{}).error().message == kLedgerIsEmpty);
  CHECK(*read_resource(file, "ledgerveil://months") == kLedgerIsEmpty);
  CHECK(call_tool(scratch.publish("DELETE FROM accounts"), "list_accounts", Object{})
            .error()
            .message == kLedgerIsEmpty);
}

TEST_CASE("resources are read from the view") {
  const testing::ScratchHome scratch;
  const std::string file = scratch.publish("INSERT INTO categories VALUES ('boat', 1, NULL)");
  CHECK_HOLDS(*read_resource(file, "ledgerveil://schema"), "CREATE VIEW spending");
  CHECK_HOLDS(*read_resource(file, "ledgerveil://schema"), "--   transactions.payee\n");
  CHECK_HOLDS(*read_resource(file, "ledgerveil://categories"), "| boat | yes |");
  CHECK_HOLDS(*read_resource(file, "ledgerveil://months"),
              "| 2025-02 | USD | 1 |\n| 2025-01 | USD | 2 |");
}

TEST_CASE("prompts check their arguments") {
  CHECK_HOLDS(*prompt_text("monthly_review", Object{{"month", "2025-02"}}), "for 2025-02.");
  CHECK_HOLDS(*prompt_text("monthly_review", Object{{"month", ""}}), "the latest month");
  CHECK_HOLDS(prompt_text("monthly_review", Object{{"month", "May"}}).error().message, "YYYY-MM");
  CHECK_HOLDS(prompt_text("monthly_review", Object{{"year", "2025"}}).error().message, "month");
  CHECK_HOLDS(*prompt_text("subscription_audit", Object{}), "find_recurring");
  CHECK_HOLDS(prompt_text("subscription_audit", Object{{"a", "b"}}).error().message,
              "no arguments");
}

}  // namespace
}  // namespace ledgerveil::tools
