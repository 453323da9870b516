decant_layer(USES core/numerics core/io core/background core/review core/run core/history
                  ui/common ui/plots ui/figures ui/report)
