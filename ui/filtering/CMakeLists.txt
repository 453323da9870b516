decant_layer(USES core/numerics core/io core/review core/example core/background core/run
                  ui/common ui/plots ui/figures ui/report)
