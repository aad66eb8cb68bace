cli_sources = files('all_commands.cpp', 'command.cpp', 'command_line.cpp', 'output_file.cpp', 'progress.cpp', 'terminal.cpp')
subdir('ledger')
subdir('answers')
subdir('books')
subdir('privacy')
subdir('setup')

cli_lib = static_library(
  'cli',
  cli_sources,
  dependencies: [backup_dep, chat_dep, ingest_dep, publish_dep, client_dep, cli11_dep, dependency('threads')],
)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: [publish_dep, client_dep])
