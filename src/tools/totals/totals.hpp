// The tools that add up and list what the ledger holds. Each is defined in the file of its name.
#pragma once

#include "tools/tool.hpp"

namespace ledgerveil::tools {

[[nodiscard]] json::Value get_month_summary(const gate::View& view, const json::Value& arguments);
[[nodiscard]] json::Value get_spending(const gate::View& view, const json::Value& arguments);
[[nodiscard]] json::Value get_profit_and_loss(const gate::View& view, const json::Value& arguments);
[[nodiscard]] json::Value get_net_worth(const gate::View& view, const json::Value& arguments);
[[nodiscard]] json::Value search_transactions(const gate::View& view, const json::Value& arguments);
[[nodiscard]] json::Value list_accounts(const gate::View& view, const json::Value& arguments);
[[nodiscard]] json::Value list_categories(const gate::View& view, const json::Value& arguments);
[[nodiscard]] json::Value get_trend(const gate::View& view, const json::Value& arguments);
[[nodiscard]] json::Value get_financial_health(const gate::View& view,
                                               const json::Value& arguments);
[[nodiscard]] json::Value get_budgets(const gate::View& view, const json::Value& arguments);

}  // namespace ledgerveil::tools
