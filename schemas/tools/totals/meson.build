tool_schemas += files(
  'get_budgets.json',
  'get_financial_health.json',
  'get_month_summary.json',
  'get_net_worth.json',
  'get_profit_and_loss.json',
  'get_spending.json',
  'get_trend.json',
  'list_accounts.json',
  'list_categories.json',
  'search_transactions.json',
)
