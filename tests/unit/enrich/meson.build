unit_tests += {
  'enrich': [files('flows_test.cpp', 'ledgers_test.cpp', 'movements_test.cpp', 'own_money_property_test.cpp', 'parts_test.cpp', 'doubts_test.cpp', 'parties_test.cpp', 'sample.cpp'), [enrich_dep]],
}
