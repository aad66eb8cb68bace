tools_sources += files(
  'changes.cpp',
  'find_anomalies.cpp',
  'find_recurring.cpp',
  'forecast_cash_flow.cpp',
  'get_changes.cpp',
  'read_history.cpp',
  'scenario.cpp',
  'starting_balance.cpp',
  'wording.cpp',
)
