importers_sources += files('csv_reader.cpp', 'delimiter.cpp', 'split.cpp')
