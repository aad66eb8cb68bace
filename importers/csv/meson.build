importers_sources += files('csv_reader.cpp', 'delimiter.cpp', 'ecb_rates.cpp', 'split.cpp')
