# Debian's package has a CMake configuration. vcpkg's port has only the header and the library.
find_package(QCustomPlotQt6 CONFIG QUIET)
if(NOT QCustomPlotQt6_FOUND)
    find_path(QCustomPlot_INCLUDE_DIR qcustomplot.h REQUIRED)
    find_library(QCustomPlot_LIBRARY NAMES qcustomplot2 qcustomplot REQUIRED)
    add_library(QCustomPlotQt6::QCustomPlotQt6 UNKNOWN IMPORTED)
    set_target_properties(QCustomPlotQt6::QCustomPlotQt6 PROPERTIES
        IMPORTED_LOCATION "${QCustomPlot_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${QCustomPlot_INCLUDE_DIR}"
        INTERFACE_LINK_LIBRARIES Qt6::PrintSupport)
    set(QCustomPlotQt6_FOUND TRUE)
elseif(WIN32)
    target_compile_definitions(QCustomPlotQt6::QCustomPlotQt6 INTERFACE QCUSTOMPLOT_USE_LIBRARY)
endif()
