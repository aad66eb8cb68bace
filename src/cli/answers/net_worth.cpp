#include <fmt/format.h>

#include "cli/answers/commands.hpp"
#include "cli/answers/layout.hpp"
#include "cli/answers/question.hpp"

namespace ledgerveil::cli {
namespace {

std::string provenance(const json::Value& account) {
  if (account["balance"].is_null()) return "unknown";
  std::string source =
      fmt::format("{} {}", account["stated_by"] == "owner" ? "your value of" : "statement of",
                  plain(account["stated_on"]));
  if (account["own_currency"].is_null()) return source;
  return fmt::format("{} {}, {}", amount(account["own_balance"]), plain(account["own_currency"]),
                     source);
}

void print_net_worth(const json::Value& worth) {
  print_title("Net worth", worth);
  Table accounts({{"Account"}, {"Type"}, right("Balance"), {"From"}});
  for (const json::Value& account : worth["accounts"].array()) {
    accounts.add({plain(account["name"]), words(account["type"]), amount(account["balance"]),
                  provenance(account)});
  }
  accounts.add({"Net worth", "", amount(worth["net_worth"]), ""});
  print_section(accounts);

  if (worth["months"].array().size() < 2) return;
  Table months({{"End of"}, right("Net worth"), right("Change"), {""}});
  const Bars bars(worth["months"], "net_worth");
  for (const json::Value& month : worth["months"].array()) {
    months.add({plain(month["month"]), amount(month["net_worth"]), signed_amount(month["change"]),
                bars.of(month["net_worth"])});
  }
  months.add({"Together", "", signed_amount(worth["change"]), ""});
  print_section(months);
}

}  // namespace

Command net_worth_command() {
  return {
      .name = "net-worth",
      .summary = "Show what you own less what you owe, now and month by month",
      .example = "ledgerveil net-worth --months 24",
      .options = with_common_options(
          {{"--months", "N", "How many months to show; by default 12"}, convert_option()}),
      .run = [](const Invocation& call) { return answer(call, "get_net_worth", print_net_worth); }};
}

}  // namespace ledgerveil::cli
