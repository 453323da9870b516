# Every folder under core/ and ui/ is a layer: one static library made of all the sources in it.

# Settings that every target of the project shares.
function(decant_configure target)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${target} PRIVATE QT_NO_EMIT QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    # A static Qt links only the platform's own plugin, and the tests run on this one.
    get_target_property(type ${target} TYPE)
    if(type STREQUAL EXECUTABLE AND NOT QT6_IS_SHARED_LIBS_BUILD)
        qt_import_plugins(${target} INCLUDE Qt6::QOffscreenIntegrationPlugin)
    endif()
endfunction()

# Trades run time for build time in the dev preset, for code that computes nothing.
function(decant_build_quickly target)
    if(DECANT_QUICK_BUILD)
        target_compile_options(${target} PRIVATE -O0)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# Stops the configuration when a source includes a header of a layer that is not in `allowed`.
function(decant_check_includes sources allowed)
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" includes REGEX "^#include \"(core|ui|app|tests)/")
        foreach(include IN LISTS includes)
            string(REGEX MATCH "(core|ui|app|tests)/[a-z]+" layer "${include}")
            if(NOT layer IN_LIST allowed)
                message(FATAL_ERROR "${source} may not use ${layer}: ${include}")
            endif()
        endforeach()
    endforeach()
endfunction()

# decant_forbid(folder regex reason): stops the configuration when a source in the folder has a line that matches.
function(decant_forbid folder regex reason)
    file(GLOB_RECURSE sources "${PROJECT_SOURCE_DIR}/${folder}/*.cpp" "${PROJECT_SOURCE_DIR}/${folder}/*.h")
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" lines REGEX "${regex}")
        if(lines)
            message(FATAL_ERROR "${source}: ${reason}: ${lines}")
        endif()
    endforeach()
endfunction()

# The rules of docs/architecture.md that the lists of layers do not express.
function(decant_check_rules)
    foreach(folder ui app)
        decant_forbid(${folder} "(filterRun|screenBatch)\\(" "only a document makes or replaces a result")
    endforeach()
    foreach(folder ui/common/tables ui/plots ui/figures ui/report)
        decant_forbid(${folder} "^#include \"ui/common/frame/(analysis_)?tab\\.h" "a view knows no tab")
    endforeach()
endfunction()

# Stops the configuration when a folder has outgrown about 40 files.
function(decant_check_folder_sizes sources)
    list(TRANSFORM sources REPLACE "/[^/]*$" "")
    set(folders ${sources})
    list(REMOVE_DUPLICATES folders)
    list(LENGTH sources all)
    foreach(folder IN LISTS folders)
        set(others ${sources})
        list(REMOVE_ITEM others "${folder}")
        list(LENGTH others count)
        math(EXPR count "${all} - ${count}")
        if(count GREATER 50)
            message(FATAL_ERROR "${folder} has ${count} files. Give it subfolders that show their jobs.")
        endif()
    endforeach()
endfunction()

# decant_layer([USES layer...] [PUBLIC library...] [PRIVATE library...])
# Makes the current folder, such as core/io, the library core_io. USES names every layer that it may include.
function(decant_layer)
    cmake_parse_arguments(ARG "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
    file(RELATIVE_PATH layer "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REPLACE "/" "_" target "${layer}")
    string(REPLACE "/" "_" used_targets "${ARG_USES}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    decant_check_includes("${sources}" "${layer};${ARG_USES}")
    decant_check_folder_sizes("${sources}")

    add_library(${target} STATIC ${sources} CMakeLists.txt)
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(${target} PUBLIC ${used_targets} ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    decant_configure(${target})

    # A Highway source includes itself once for each instruction set, so it cannot share a translation unit.
    file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel.cpp)
    set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    if(layer MATCHES "^ui/")
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        decant_build_quickly(${target} <QtWidgets>)
    endif()
endfunction()
