decant_layer(USES core/numerics core/io core/review core/example core/singlecell ui/common ui/plots)
