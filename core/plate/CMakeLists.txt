decant_layer(USES core/numerics core/io core/singlecell core/review)
