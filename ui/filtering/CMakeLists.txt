decant_layer(USES core/numerics core/io core/review core/example core/background core/specimen core/run core/validation
                  ui/common ui/plots ui/figures ui/report)
