decant_layer(USES core/numerics core/io core/background core/singlecell core/review core/run core/validation core/plate core/example
                  core/history ui/common ui/plots ui/figures ui/training ui/filtering ui/singlecell ui/report ui/history)

file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(ui_window window_files PREFIX / BASE "${PROJECT_SOURCE_DIR}"
                 FILES ${manual} "${PROJECT_SOURCE_DIR}/resources/icons/decant.png")
