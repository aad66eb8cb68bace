# In order: each file takes a vault from the format before it to its own.
vault_schema_source = custom_target(
  input: ['vault_1.sql', 'vault_2.sql'],
  output: 'vault_schema.cpp',
  command: [embed, 'ledgerveil::vault::vault_schema_files', '@INPUT@'],
)

view_schema_source = custom_target(
  input: 'view.sql',
  output: 'view_schema.cpp',
  command: [embed, 'ledgerveil::publish::view_schema_files', '@INPUT@'],
)

subdir('tools')
