decant_layer(USES core/numerics core/io core/background core/singlecell core/review core/run core/validation core/plate
                  core/history ui/common ui/plots)
