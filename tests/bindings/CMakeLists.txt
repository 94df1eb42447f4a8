enable_language(C)
function(carom_add_c_program name source)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE carom::c)
endfunction()
carom_add_c_program(carom-dungeon ${PROJECT_SOURCE_DIR}/core/bindings/c/example/dungeon.c)
carom_add_c_program(trace_in_c programs/trace.c)

carom_add_suites(bindings carom_formats carom::c)
target_include_directories(bindings_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/bindings/c/src)
target_sources(bindings_tests PRIVATE ../formats/helpers.cpp)
add_dependencies(bindings_tests carom-dungeon trace_in_c)
if(TARGET carom_wasm)
    add_dependencies(bindings_tests carom_wasm)
endif()
target_compile_definitions(bindings_tests PRIVATE CAROM_NPM_PACKAGE="${npm_package}"
    CAROM_C_LIBRARY="$<TARGET_FILE:carom_c>" CAROM_DUNGEON="$<TARGET_FILE:carom-dungeon>"
    CAROM_TRACE_IN_C="$<TARGET_FILE:trace_in_c>")
