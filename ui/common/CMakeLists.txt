decant_layer(USES core/numerics core/io core/review PUBLIC Qt6::Widgets Qt6::Concurrent)
