find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Sql Widgets Charts PrintSupport LinguistTools)
if(WIN32)
    add_compile_definitions(DECANT_WITHOUT_SVG)
else()
    find_package(Qt6 REQUIRED COMPONENTS Svg)
endif()
find_package(QCustomPlotQt6 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Boost REQUIRED CONFIG)
find_package(hwy REQUIRED CONFIG)
find_package(TBB REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_package(nanoflann REQUIRED CONFIG)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CLI11 REQUIRED CONFIG)

# For C libraries that ship no CMake package.
function(decant_find_c_library target header library)
    find_path(${library}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${library}_LIBRARY ${library} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION "${${library}_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${${library}_INCLUDE_DIR}")
endfunction()

decant_find_c_library(csv::csv csv.h csv)
decant_find_c_library(xlsxwriter::xlsxwriter xlsxwriter.h xlsxwriter)
if(LINUX AND NOT DEFINED VCPKG_INSTALLED_DIR)
    decant_find_c_library(nettle::nettle nettle/sha2.h nettle)
endif()

# vcpkg's libxlsxwriter is static, and leaves what it needs to be linked here.
if(DEFINED VCPKG_INSTALLED_DIR)
    find_package(unofficial-minizip REQUIRED CONFIG)
    target_link_libraries(xlsxwriter::xlsxwriter INTERFACE unofficial::minizip::minizip ZLIB::ZLIB)
endif()
