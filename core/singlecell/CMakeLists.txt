decant_layer(USES core/numerics core/io PRIVATE Boost::headers hwy::hwy)
set(references rrna/archaea-16s.hmm rrna/bacteria-16s.hmm rrna/named-16s.fna.gz suspects/human-hexamers.txt
               suspects/human-repeats.fna.gz suspects/known.fna.gz screening/classifiers.tsv screening/housekeeping.txt)
list(TRANSFORM references PREPEND "${PROJECT_SOURCE_DIR}/resources/")
qt_add_resources(core_singlecell references PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${references})
