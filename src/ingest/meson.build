ingest_lib = static_library(
  'ingest',
  'files.cpp',
  'importer.cpp',
  'remembered.cpp',
  'report.cpp',
  dependencies: vault_dep,
)
ingest_dep = declare_dependency(link_with: ingest_lib, dependencies: vault_dep)
