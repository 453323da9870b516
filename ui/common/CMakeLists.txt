decant_layer(USES core/numerics core/io PUBLIC Qt6::Widgets Qt6::Concurrent)
