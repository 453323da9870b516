decant_layer(USES core/numerics core/io)
qt_add_resources(core_background watchlist PREFIX /
                 BASE "${PROJECT_SOURCE_DIR}/resources" FILES "${PROJECT_SOURCE_DIR}/resources/watchlist.tsv")
