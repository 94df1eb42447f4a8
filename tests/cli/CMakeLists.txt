carom_add_suites(cli carom_formats)
add_dependencies(cli_tests carom-cli)
target_compile_definitions(cli_tests PRIVATE CAROM_CLI="$<TARGET_FILE:carom-cli>" CAROM_VERSION="${PROJECT_VERSION}")
