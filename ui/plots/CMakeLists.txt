decant_layer(USES core/numerics core/io ui/common
             PUBLIC QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport
             PRIVATE Qt6::Charts $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
