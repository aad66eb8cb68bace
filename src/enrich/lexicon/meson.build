lexicon_data_source = custom_target(
  input: [
    'data/bank_categories.txt',
    'data/brands_derived.txt',
    'data/brands_europe.txt',
    'data/brands_north_america.txt',
    'data/brands_oceania.txt',
    'data/brands_online.txt',
    'data/brands_sensitive.txt',
    'data/merchant_codes.txt',
    'data/trades.txt',
    'data/trades_sensitive.txt',
    'data/words.txt',
    'data/words_derived.txt',
  ],
  output: 'lexicon_data.cpp',
  command: [embed, 'ledgerveil::lexicon::data_files', '@INPUT@'],
)

lexicon_lib = static_library(
  'lexicon',
  'bank_labels.cpp',
  'brands.cpp',
  'namesakes.cpp',
  'phrase_index.cpp',
  'table.cpp',
  'trade_finding.cpp',
  'trades.cpp',
  'vocabulary.cpp',
  'words.cpp',
  lexicon_data_source,
  dependencies: core_dep,
)
lexicon_dep = declare_dependency(link_with: lexicon_lib, dependencies: core_dep)
