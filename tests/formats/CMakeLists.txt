carom_add_suites(formats carom_formats Qt6::Svg)
