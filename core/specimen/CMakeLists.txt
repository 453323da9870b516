decant_layer(USES core/numerics core/io core/review)
