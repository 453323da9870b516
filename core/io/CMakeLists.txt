decant_layer(USES core/numerics
             PUBLIC Qt6::Core
             PRIVATE csv::csv xlsxwriter::xlsxwriter LibArchive::LibArchive ZLIB::ZLIB)
if(TARGET nettle::nettle)
    target_link_libraries(core_io PRIVATE nettle::nettle)
    set_source_files_properties(files/sha256.cpp PROPERTIES COMPILE_DEFINITIONS DECANT_NETTLE)
endif()

# It includes windows.h, whose macros must reach no other source.
set_source_files_properties(files/system_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS DECANT_VERSION="${PROJECT_VERSION}")

# Each file in counts/formats is a format. The list is generated, since a static library drops what nothing names.
file(GLOB formats CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/counts/formats" counts/formats/*.cpp)
list(TRANSFORM formats REPLACE "(.*)\\.cpp" "DECANT_COUNT_FORMAT(\\1)")
list(JOIN formats "\n" formats)
file(CONFIGURE OUTPUT count_formats.inc CONTENT "${formats}\n")
target_include_directories(core_io PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

qt_add_resources(core_io taxonomy PREFIX / OPTIONS --no-compress BASE "${PROJECT_SOURCE_DIR}/resources/taxonomy"
                 FILES "${PROJECT_SOURCE_DIR}/resources/taxonomy/ncbi.decant-taxonomy")

file(GLOB catalogues "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(core_io translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled_catalogues})
