# The libraries, plugins and translations that the programs load on Windows. A Qt that lies beside the program takes that
# folder for its root. The build folder is laid out as an installation is, so either runs as it is.
set(libraries "$ENV{DECANT_WINDOWS_LIBRARIES}")
file(GLOB runtime CONFIGURE_DEPENDS RELATIVE "${libraries}" "${libraries}/bin/*.dll" "${libraries}/translations/*.qm")
list(APPEND runtime plugins/platforms/qwindows.dll plugins/sqldrivers/qsqlite.dll)
set(for_tests bin/Qt6Test.dll plugins/platforms/qoffscreen.dll)

foreach(file IN LISTS runtime for_tests)
    string(REGEX REPLACE "^bin/bin/" "bin/" place "bin/${file}")
    configure_file("${libraries}/${file}" "${PROJECT_BINARY_DIR}/${place}" COPYONLY)
    if(NOT file IN_LIST for_tests)
        cmake_path(GET place PARENT_PATH folder)
        install(FILES "${libraries}/${file}" DESTINATION ${folder})
    endif()
endforeach()

# The offscreen plugin, on which the window's tests run, knows only the fonts in this folder.
file(GLOB fonts /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf /usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf
     /usr/share/fonts/truetype/wqy/wqy-microhei.ttc)
file(COPY ${fonts} DESTINATION "${PROJECT_BINARY_DIR}/bin/lib/fonts")
