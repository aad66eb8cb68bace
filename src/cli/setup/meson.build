cli_sources += files(
  '../../report/charts.cpp',
  '../../report/html.cpp',
  '../../report/report.cpp',
  'chat.cpp',
  'commands.cpp',
  'connect/claude_settings.cpp',
  'connect/connect.cpp',
  'connect/settings_edit.cpp',
  'demo/demo.cpp',
  'demo/household.cpp',
  'demo/printed.cpp',
  'demo/statements.cpp',
  'report.cpp',
  'report_figures.cpp',
)
cli_sources += custom_target(
  input: '../../report/report.css',
  output: 'report_style.cpp',
  command: [embed, 'ledgerveil::report::style_files', '@INPUT@'],
)
