# Compiling and linking WebAssembly, beside the build for this machine.

# Makes the target carom_wasm_NAME, which compiles SOURCES as one object file.
function(carom_compile_wasm name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;OPTIONS")
    set(base ${PROJECT_BINARY_DIR}/wasm/${name})
    set(core ${PROJECT_SOURCE_DIR}/core)
    list(TRANSFORM arg_SOURCES REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" includes ${arg_SOURCES})
    file(CONFIGURE OUTPUT ${base}.cpp CONTENT "${includes}")
    add_custom_command(OUTPUT ${base}.o DEPENDS ${base}.cpp DEPFILE ${base}.d VERBATIM COMMAND_EXPAND_LISTS
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${CAROM_WASM_COMPILER} --target=wasm32-wasi -mbulk-memory -std=c++20
            -ffp-contract=off -fno-exceptions -fvisibility=hidden -DNDEBUG -DCAROM_LIBRARY ${warnings} ${arg_OPTIONS}
            -I${core}/include -I${core}/internal -I${core}/src -I${core}/bindings/c/include
            -MD -MF ${base}.d -c ${base}.cpp -o ${base}.o)
    add_custom_target(carom_wasm_${name} DEPENDS ${base}.o)
endfunction()

# Links those of the names in OBJECTS. The module exports the functions in EXPORTS, or else all that are CAROM_API,
# and holds only the code that they need.
function(carom_link_wasm module)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OBJECTS;EXPORTS")
    list(TRANSFORM arg_OBJECTS PREPEND carom_wasm_ OUTPUT_VARIABLE targets)
    list(TRANSFORM arg_OBJECTS REPLACE ".+" "${PROJECT_BINARY_DIR}/wasm/\\0.o")
    set(exports --export-dynamic)
    if(arg_EXPORTS)
        list(JOIN arg_EXPORTS ,--export= exports)
        string(PREPEND exports --export=)
    endif()
    add_custom_command(OUTPUT ${module} DEPENDS ${targets} ${arg_OBJECTS} VERBATIM
        COMMAND ${CAROM_WASM_COMPILER} --target=wasm32-wasi -mexec-model=reactor ${arg_OBJECTS} -o ${module}
            -Wl,${exports},--export=malloc,--export=free,--strip-all,--compress-relocations
            # JavaScript reads an address as a signed number. An overflow of the stack traps, and spoils no data.
            -Wl,--max-memory=2147483648,--stack-first,-z,stack-size=1048576)
endfunction()
