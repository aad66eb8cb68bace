chat_lib = static_library(
  'chat',
  'claude_code.cpp',
  'display.cpp',
  'hooks.cpp',
  'launch.cpp',
  'request.cpp',
  'roster.cpp',
  'session.cpp',
  'typed_command.cpp',
  'veil/identifiers.cpp',
  'veil/name_index.cpp',
  'veil/names.cpp',
  'veil/typed_words.cpp',
  'veil/veil.cpp',
  'veil/word_sense.cpp',
  custom_target(
    input: 'system_prompt.md',
    output: 'system_prompt.cpp',
    command: [embed, 'ledgerveil::chat::prompt_files', '@INPUT@'],
  ),
  custom_target(
    input: 'veil/words.txt',
    output: 'chat_words.cpp',
    command: [embed, 'ledgerveil::chat::word_files', '@INPUT@'],
  ),
  dependencies: [publish_dep, client_dep, re2_dep, sodium_dep, utf8proc_dep],
)
chat_dep = declare_dependency(link_with: chat_lib, dependencies: [publish_dep, client_dep])
