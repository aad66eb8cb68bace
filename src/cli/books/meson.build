cli_sources += files(
  'arguments.cpp',
  'rates.cpp',
  'split.cpp',
  'stated_accounts.cpp',
  'tag.cpp',
)
