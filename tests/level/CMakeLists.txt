carom_add_suites(level carom::authoring)

add_executable(write_schema EXCLUDE_FROM_ALL schema/write_schema.cpp)
target_link_libraries(write_schema PRIVATE carom::core)
add_custom_target(update_schema VERBATIM COMMAND write_schema ${PROJECT_SOURCE_DIR}/resources/carom.schema.json)
