sqlite_lib = static_library('sqlite', 'bulk_insert.cpp', 'database.cpp', dependencies: [core_dep, sqlite3_dep])
sqlite_dep = declare_dependency(link_with: sqlite_lib, dependencies: [core_dep, sqlite3_dep])
