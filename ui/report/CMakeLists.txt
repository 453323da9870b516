decant_layer(USES core/numerics core/io core/background core/singlecell core/review core/specimen core/run core/validation core/plate
                  core/history ui/common ui/plots ui/figures)
