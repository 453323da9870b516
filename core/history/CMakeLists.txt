decant_layer(USES core/numerics core/io core/background core/review core/specimen core/run core/validation core/example
             PRIVATE Qt6::Sql)
