decant_layer(USES core/numerics core/io core/background core/singlecell core/review core/example
                  ui/common ui/plots ui/training ui/filtering ui/singlecell ui/report)
