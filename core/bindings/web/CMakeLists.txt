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
include(wasm.cmake)

set(package ${CMAKE_CURRENT_BINARY_DIR}/package)
configure_file(package.json ${package}/package.json @ONLY)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} README.md src/*)
foreach(file IN LISTS files)
    configure_file(${file} ${package}/${file} COPYONLY)
endforeach()

# The system's other headers are for another target, so these get a folder of their own.
get_target_property(json_folders nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
find_path(CAROM_JSON_FOLDER nlohmann/json.hpp HINTS ${json_folders} REQUIRED)
file(COPY ${CAROM_JSON_FOLDER}/nlohmann DESTINATION json)

get_target_property(sources carom_core SOURCES)
get_target_property(api_sources carom_c SOURCES)
list(FILTER sources EXCLUDE REGEX level_on_disk)
carom_compile_wasm(core SOURCES ${sources} ${api_sources} OPTIONS -Os -isystem ${CMAKE_CURRENT_BINARY_DIR}/json)
carom_link_wasm(${package}/carom.wasm OBJECTS core)

# No bundler loses a module, while each has its own way with other files.
function(embed wasm module)
    add_custom_command(OUTPUT ${module} DEPENDS ${wasm} embed.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DINPUT=${wasm} -DOUTPUT=${module} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
endfunction()
embed(${package}/carom.wasm ${package}/src/carom_wasm.js)

add_custom_target(carom_wasm ALL DEPENDS ${package}/src/carom_wasm.js)
set_target_properties(carom_wasm PROPERTIES PACKAGE_FOLDER ${package})
