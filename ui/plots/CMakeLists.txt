decant_layer(USES core/numerics core/io core/background ui/common
             PUBLIC QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport
             PRIVATE Qt6::Svg)
