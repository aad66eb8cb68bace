cli_sources += files(
  'audit.cpp',
  'commands.cpp',
  'file_probes.cpp',
  'host_probes.cpp',
  'private_words.cpp',
  'selfcheck.cpp',
  'server_probes.cpp',
  'show_businesses.cpp',
)
