cmake_minimum_required(VERSION 3.25)
project(Decant VERSION 0.2.0 DESCRIPTION "Tells real sequencing results from contamination" LANGUAGES C CXX)

option(DECANT_TESTS "Build the tests" ON)
option(DECANT_FUZZ "Link the fuzzers; the fuzz preset sets the compiler and its flags" OFF)
option(DECANT_QUICK_BUILD "Precompile Qt's headers and leave the window, programs and tests unoptimised" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")

include(Dependencies)
include(Layers)
decant_check_rules()

# In order of dependence: each folder uses only folders above it.
foreach(folder
        core/numerics core/io core/background core/singlecell core/review core/specimen core/run core/validation
        core/plate core/example core/history
        ui/common ui/plots ui/figures ui/report ui/training ui/filtering ui/singlecell ui/history ui/window
        app)
    add_subdirectory(${folder})
endforeach()

include(Packaging)

if(DECANT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
