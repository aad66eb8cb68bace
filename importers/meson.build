importers_sources = files(
  'balances.cpp',
  'builder.cpp',
  'camt/camt_reader.cpp',
  'camt/entry.cpp',
  'camt/node.cpp',
  'format_words.cpp',
  'labelled/labelled_reader.cpp',
  'markup/entities.cpp',
  'markup/tokens.cpp',
  'markup/xml.cpp',
  'mt940/fields.cpp',
  'mt940/figures.cpp',
  'mt940/mt940_reader.cpp',
  'mt940/narrative.cpp',
  'ofx/coverage.cpp',
  'ofx/draft.cpp',
  'ofx/elements.cpp',
  'ofx/ofx_reader.cpp',
  'ofx/signs.cpp',
  'ofx/status.cpp',
  'ofx/transaction.cpp',
  'ofx/values.cpp',
  'qif/notation.cpp',
  'qif/qif_reader.cpp',
  'qif/records.cpp',
  'qif/rows.cpp',
  'read.cpp',
  'text/data_file.cpp',
  'text/decode.cpp',
  'wrong_kind.cpp',
  'zip.cpp',
)
importers_sources += custom_target(
  input: 'format_words.txt',
  output: 'format_word_files.cpp',
  command: [embed, 'ledgerveil::importers::format_word_files', '@INPUT@'],
)
subdir('notation')
subdir('grid')
subdir('csv')
subdir('pdf')
subdir('workbook')
subdir('shape')
subdir('services')

importers_deps = [core_dep, json_dep, icu_dep, libzip_dep, pugixml_dep]
importers_lib = static_library('importers', importers_sources, dependencies: importers_deps)
importers_dep = declare_dependency(link_with: importers_lib, dependencies: core_dep)
