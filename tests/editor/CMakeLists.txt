carom_add_suites(editor carom_editor)
target_compile_definitions(editor_tests PRIVATE
    CAROM_CLI="$<TARGET_FILE:carom-cli>" CAROM_EDITOR="$<TARGET_FILE:carom>"
    CAROM_EDITOR_TESTS="$<TARGET_FILE:editor_tests>")
add_dependencies(editor_tests carom carom-cli)
