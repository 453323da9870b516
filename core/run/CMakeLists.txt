decant_layer(USES core/numerics core/io core/background core/review core/specimen)
qt_add_resources(core_run flora PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES "${PROJECT_SOURCE_DIR}/resources/flora.tsv")
