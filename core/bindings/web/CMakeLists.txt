# Lays out the npm package, with the core and its C API as WebAssembly, if the toolchain is installed.

find_program(CAROM_WASM_COMPILER clang++-19 DOC "A Clang that has libc++ for wasm32-wasi")
if(CAROM_WASM_COMPILER)
    # It answers with a whole path only if it has the file.
    execute_process(COMMAND ${CAROM_WASM_COMPILER} --target=wasm32-wasi -print-libgcc-file-name
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
# The sanitizers and the linter have no use for it.
if(NOT EXISTS "${runtime}" OR CMAKE_BUILD_TYPE STREQUAL Debug)
    message(STATUS "Not building for the web: it takes an optimised build, and the toolchain that ./dev web adds")
    return()
endif()

set(package ${CMAKE_CURRENT_BINARY_DIR}/package)
configure_file(package.json ${package}/package.json @ONLY)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} README.md src/*)
foreach(file IN LISTS files)
    configure_file(${file} ${package}/${file} COPYONLY)
endforeach()

get_target_property(sources carom_core SOURCES)
get_target_property(api_sources carom_c SOURCES)
list(FILTER sources EXCLUDE REGEX level_on_disk)
list(APPEND sources ${api_sources})
list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${sources})
file(CONFIGURE OUTPUT all.cpp CONTENT "${includes}")

# The system's other headers are for another target, so these get a folder of their own.
get_target_property(json_folders nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
find_path(CAROM_JSON_FOLDER nlohmann/json.hpp HINTS ${json_folders} REQUIRED)
file(COPY ${CAROM_JSON_FOLDER}/nlohmann DESTINATION json)

set(core ${PROJECT_SOURCE_DIR}/core)
set(wasm ${package}/carom.wasm)
add_custom_command(OUTPUT ${wasm} DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/all.cpp DEPFILE all.d VERBATIM COMMAND_EXPAND_LISTS
    COMMAND ${CAROM_WASM_COMPILER} --target=wasm32-wasi -mexec-model=reactor -mbulk-memory -std=c++20 -Os
        -ffp-contract=off -fno-exceptions -fvisibility=hidden -DNDEBUG -DCAROM_LIBRARY ${warnings}
        -I${core}/include -I${core}/src -I${core}/bindings/c/include -isystem ${CMAKE_CURRENT_BINARY_DIR}/json
        -Wl,--export-dynamic,--export=malloc,--export=free,--strip-all
        # JavaScript reads an address as a signed number. An overflow of the stack traps, and spoils no data.
        -Wl,--max-memory=2147483648,--stack-first,-z,stack-size=1048576
        -MD -MF all.d ${CMAKE_CURRENT_BINARY_DIR}/all.cpp -o ${wasm})
add_custom_target(carom_wasm ALL DEPENDS ${wasm})
set_target_properties(carom_wasm PROPERTIES PACKAGE_FOLDER ${package})
