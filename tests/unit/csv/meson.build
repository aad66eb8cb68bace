unit_tests += {
  'csv': [
    files(
      'columns_test.cpp',
      'fixtures_test.cpp',
      'grid_test.cpp',
      'notation_test.cpp',
      'property_test.cpp',
      'rows_test.cpp',
      'signs_test.cpp',
      'support.cpp',
      'table_test.cpp',
    ),
    [importers_dep],
  ],
}
