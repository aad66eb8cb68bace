publish_lib = static_library(
  'publish',
  'assign_pseudonyms.cpp',
  'hiding_record.cpp',
  'inspect.cpp',
  'offers.cpp',
  'party_names.cpp',
  'publication.cpp',
  'publish.cpp',
  'recognise_parties.cpp',
  'rulings.cpp',
  'view_strings.cpp',
  'tagging.cpp',
  'write_lookups.cpp',
  'write_view.cpp',
  view_schema_source,
  dependencies: [vault_dep, enrich_dep, re2_dep],
)
publish_dep = declare_dependency(link_with: publish_lib, dependencies: [vault_dep, enrich_dep])
