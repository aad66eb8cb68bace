importers_sources += files('dates.cpp', 'month_names.cpp', 'numbers.cpp')
