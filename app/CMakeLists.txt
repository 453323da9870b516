file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(decant-cli ${cli_sources} utf8_output.cpp)
target_link_libraries(decant-cli PRIVATE core_validation core_plate core_history CLI11::CLI11)
decant_configure(decant-cli)
# It includes windows.h, whose macros must reach no other source.
set_source_files_properties(utf8_output.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
decant_build_quickly(decant-cli)

file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp window/*.h)
add_executable(decant WIN32 MACOSX_BUNDLE ${window_sources} utf8_output.cpp)
target_link_libraries(decant PRIVATE ui_window)
decant_configure(decant)
