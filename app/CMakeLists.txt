add_compile_definitions(CAROM_VERSION="${PROJECT_VERSION}")

add_subdirectory(formats)
add_subdirectory(cli)
