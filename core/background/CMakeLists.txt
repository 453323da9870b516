decant_layer(USES core/numerics core/io PRIVATE Boost::headers)
