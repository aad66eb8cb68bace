unit_tests += {
  'formats': [
    files(
      'activities_test.cpp',
      'camt_test.cpp',
      'decode_test.cpp',
      'describe.cpp',
      'fixtures_test.cpp',
      'limits_test.cpp',
      'mt940_test.cpp',
      'ofx_signs_test.cpp',
      'ofx_test.cpp',
      'ofx_values_test.cpp',
      'pdf_test.cpp',
      'qif_test.cpp',
      'services_test.cpp',
    ),
    [importers_dep],
  ],
}
