importers_sources += files(
  'book.cpp',
  'compound_file.cpp',
  'formats.cpp',
  'html.cpp',
  'number_format.cpp',
  'ods.cpp',
  'sheet_grid.cpp',
  'spreadsheet_ml.cpp',
  'tags.cpp',
  'workbook_reader.cpp',
  'xls.cpp',
  'xlsx.cpp',
)
