project(
  'ledgerveil',
  'cpp',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: [
    'cpp_std=c++20',
    'warning_level=3',
    'optimization=2',
    'debug=false',
    # Most of a small file's compile time is its standard headers, so files compile in groups. Names
    # in anonymous namespaces must therefore differ within a library.
    'unity=on',
    'unity_size=12',
  ],
)

cpp = meson.get_compiler('cpp')
warnings = [
  '-Wconversion',
  '-Wshadow',
  '-Wno-missing-field-initializers',
  '-Wno-sign-conversion',
  # Optimising g++ 12 sees an overlap in any "literal" + std::string, inside its own library.
  '-Wno-restrict',
  # g++ takes each file in a group for a header.
  '-Wno-subobject-linkage',
]
add_project_arguments(cpp.get_supported_arguments(warnings), language: 'cpp')
if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'cpp')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'cpp')
endif

cli11_dep = dependency('CLI11', include_type: 'system')
fmt_dep = dependency('fmt', include_type: 'system')
icu_dep = [dependency('icu-uc', include_type: 'system'), dependency('icu-i18n', include_type: 'system')]
libzip_dep = dependency('libzip', include_type: 'system')
pugixml_dep = dependency('pugixml', include_type: 'system')
rapidjson_dep = dependency('RapidJSON', include_type: 'system')
re2_dep = dependency('re2', include_type: 'system')
sodium_dep = dependency('libsodium', include_type: 'system')
sqlite3_dep = dependency('sqlite3', include_type: 'system')
utf8proc_dep = dependency('libutf8proc', include_type: 'system')

include_roots = include_directories('.', 'src')
python = find_program('python3')
# Followed by the qualified name of the function to define; see src/core/embedded.hpp.
embed = [python, files('scripts/embed.py'), '@OUTPUT@']

# Each folder may use only those above it.
subdir('src/core')
subdir('src/json')
subdir('src/sqlite')
subdir('src/policy')
subdir('schemas')

# The public side: all that ledgerveil-mcp is made of.
subdir('src/gate')
subdir('src/analysis')
subdir('src/tools')
subdir('src/mcp')
subdir('src/server')

# The private side: linked into ledgerveil only.
subdir('importers')
subdir('src/vault')
subdir('src/ingest')
subdir('src/enrich')
subdir('src/publish')
subdir('src/backup')
subdir('src/client')
subdir('src/chat')
subdir('src/cli')

ledgerveil_mcp = executable(
  'ledgerveil-mcp',
  'src/server/main.cpp',
  dependencies: server_dep,
  override_options: 'unity=off',
  install: true,
)
ledgerveil = executable('ledgerveil', 'src/cli/main.cpp', dependencies: cli_dep, install: true)

subdir('packaging')
if get_option('tests')
  subdir('tests')
  subdir('bench')
endif
