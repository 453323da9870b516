decant_layer(USES core/numerics core/io PRIVATE Boost::headers hwy::hwy)
qt_add_resources(core_singlecell rrna_profiles PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES "${PROJECT_SOURCE_DIR}/resources/rrna/archaea-16s.hmm"
                       "${PROJECT_SOURCE_DIR}/resources/rrna/bacteria-16s.hmm")
