decant_layer(USES core/numerics core/io)
set_target_properties(core_review PROPERTIES AUTOMOC ON)
