carom_add_suites(formats carom_formats Qt6::Svg)
target_compile_definitions(formats_tests PRIVATE $<$<TARGET_EXISTS:carom_wasm>:CAROM_HAS_WEB>)
