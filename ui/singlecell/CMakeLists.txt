decant_layer(USES core/numerics core/io core/review core/example core/singlecell core/plate
                  ui/common ui/plots ui/figures ui/report)
