vault_lib = static_library(
  'vault',
  'hasher.cpp',
  'mask.cpp',
  'migrate.cpp',
  'vault.cpp',
  # What the banks said.
  'store/accounts.cpp',
  'store/bank_records.cpp',
  'store/descriptor_table.cpp',
  'store/import_history.cpp',
  'store/skipped_rows.cpp',
  'store/store_import.cpp',
  # Which rows, and which accounts, are one.
  'merge/bank_corrections.cpp',
  'merge/batch.cpp',
  'merge/choose_account.cpp',
  'merge/consolidate.cpp',
  'merge/coverage.cpp',
  'merge/import_plan.cpp',
  'merge/match_rows.cpp',
  'merge/merges.cpp',
  'merge/same_text.cpp',
  # What the owner said.
  'choices/cash.cpp',
  'choices/party_records.cpp',
  'choices/preferences.cpp',
  vault_schema_source,
  dependencies: [sqlite_dep, policy_dep, importers_dep, sodium_dep],
)
vault_dep = declare_dependency(link_with: vault_lib, dependencies: [sqlite_dep, policy_dep, importers_dep])
