decant_layer(USES core/numerics
             PUBLIC Qt6::Core
             PRIVATE csv::csv xlsxwriter::xlsxwriter LibArchive::LibArchive ZLIB::ZLIB)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS DECANT_VERSION="${PROJECT_VERSION}")
