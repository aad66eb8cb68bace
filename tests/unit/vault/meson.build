unit_tests += {
  'vault': [
    files(
      'coverage_test.cpp',
      'mask_test.cpp',
      'migrate_test.cpp',
      'public_text_test.cpp',
      'recognise_parties_test.cpp',
      'view_strings_test.cpp',
    ),
    [publish_dep],
  ],
}
