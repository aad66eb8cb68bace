importers_sources += files('mask.cpp', 'shape.cpp')
