backup_lib = static_library(
  'backup',
  'back_up.cpp',
  'last_view.cpp',
  'layout_files.cpp',
  'restore.cpp',
  'seal.cpp',
  dependencies: [publish_dep, sodium_dep],
)
backup_dep = declare_dependency(link_with: backup_lib, dependencies: publish_dep)
