subdir('lexicon')

phrases_source = custom_target(
  input: files(
    'phrases/bank_rows.txt',
    'phrases/boilerplate.txt',
    'phrases/channels.txt',
    'phrases/names.txt',
    'phrases/purposes.txt',
    'phrases/words.txt',
  ),
  output: 'phrase_files.cpp',
  command: [embed, 'ledgerveil::enrich::phrase_files', '@INPUT@'],
)

wallet_names_source = custom_target(
  input: 'flows/wallet_names.txt',
  output: 'wallet_name_files.cpp',
  command: [embed, 'ledgerveil::enrich::wallet_name_files', '@INPUT@'],
)

enrich_lib = static_library(
  'enrich',
  'flows/refunds.cpp',
  'flows/transfers.cpp',
  'flows/wallets.cpp',
  'identify/bank_rows.cpp',
  'identify/brand_match.cpp',
  'identify/business.cpp',
  'identify/category_clue.cpp',
  'identify/holder.cpp',
  'identify/name_words.cpp',
  'identify/named_party.cpp',
  'identify/own_money.cpp',
  'identify/payee.cpp',
  'identify/person_name.cpp',
  'identify/same_party.cpp',
  'identify/identity.cpp',
  'identify/visibility.cpp',
  'identify/whole_ledger.cpp',
  'interpret.cpp',
  'parse/ach_entry.cpp',
  'parse/columns.cpp',
  'parse/cut_words.cpp',
  'parse/description.cpp',
  'parse/line.cpp',
  'parse/name_bounds.cpp',
  'parse/phrases.cpp',
  'parse/shape.cpp',
  'parties.cpp',
  phrases_source,
  wallet_names_source,
  dependencies: [lexicon_dep, utf8proc_dep],
)
enrich_dep = declare_dependency(link_with: enrich_lib, dependencies: [lexicon_dep, policy_dep])
