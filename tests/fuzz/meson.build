# name: [the code under test, folders of seeds besides corpus/NAME]
fuzz_targets = {
  'bytes': [importers_dep, []],
  'camt': [importers_dep, ['fixtures/camt']],
  'csv': [importers_dep, ['fixtures/csv', 'fixtures/services']],
  'jsonrpc': [mcp_dep, []],
  'mt940': [importers_dep, ['fixtures/mt940']],
  'ofx': [importers_dep, ['fixtures/ofx']],
  'pdf': [importers_dep, ['fixtures/pdf/pages']],
  'qif': [importers_dep, ['fixtures/qif']],
  'redact': [policy_dep, []],
  'workbook': [importers_dep, ['fixtures/workbook']],
}

fuzz_support = static_library('fuzz_support', 'reading_checks.cpp', dependencies: core_dep)
fuzz_replay = static_library('fuzz_replay', 'replay.cpp', dependencies: core_dep)

foreach name, parts : fuzz_targets
  source = name + '_fuzzer.cpp'
  test(
    'replay_' + name,
    executable(name + '_replay', source, link_with: [fuzz_replay, fuzz_support], dependencies: parts[0]),
    args: ['tests/fuzz/corpus' / name] + parts[1],
    suite: 'fuzz',
    workdir: meson.project_source_root(),
    timeout: 300,
  )
  if get_option('fuzzers')
    executable(
      name + '_fuzzer',
      [source, 'libfuzzer_entry.cpp'],
      link_with: fuzz_support,
      link_args: '-fsanitize=fuzzer',
      dependencies: parts[0],
    )
  endif
endforeach
