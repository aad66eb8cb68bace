importers_sources += files('choice.cpp', 'dates.cpp', 'names.cpp', 'numbers.cpp')

importers_sources += custom_target(
  input: ['currencies.txt', 'months.txt'],
  output: 'name_files.cpp',
  command: [embed, 'ledgerveil::importers::name_files', '@INPUT@'],
)
