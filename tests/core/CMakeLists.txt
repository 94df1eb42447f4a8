find_package(Threads REQUIRED)
carom_add_suites(core carom_private Threads::Threads)
add_dependencies(core_tests carom-example)
target_compile_definitions(core_tests PRIVATE CAROM_EXAMPLE="$<TARGET_FILE:carom-example>")

# .ci/determinism builds this with other compilers and flags.
add_executable(long_run determinism/long_run.cpp)
target_include_directories(long_run PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(long_run PRIVATE carom_private)
add_test(NAME core/long_run COMMAND long_run)
set_tests_properties(core/long_run PROPERTIES LABELS core)

# Inlined into its callers, the replaced operator delete looks to GCC like a mismatched free.
set_source_files_properties(allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
