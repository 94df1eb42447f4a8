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
set(checks_api ${PROJECT_SOURCE_DIR}/core/bindings/c/src/checks.cpp)
list(REMOVE_ITEM api_sources ${checks_api})
list(FILTER sources EXCLUDE REGEX level_on_disk)
# Files, recordings and going from level to level, are much of the code and little of a step, so they are made as small as they can be.
list(APPEND sources ${api_sources})
set(file_sources ${sources})
list(FILTER file_sources INCLUDE REGEX "/src/level/|/play/(recording|campaign)/|/c/src/(campaign|reports).cpp")
# Casts are little of the code and much of a step.
set(cast_sources ${sources})
list(FILTER cast_sources INCLUDE REGEX "/collision/(search/search|geometry/sweep|geometry/solid).cpp")
list(REMOVE_ITEM sources ${file_sources} ${cast_sources})
carom_compile_wasm(casts SOURCES ${cast_sources} OPTIONS -O3)
set(json -isystem ${CMAKE_CURRENT_BINARY_DIR}/json)
carom_compile_wasm(core SOURCES ${sources} OPTIONS -Os ${json})
carom_compile_wasm(files SOURCES ${file_sources} OPTIONS -Oz ${json})
carom_link_wasm(${package}/carom.wasm OBJECTS casts core files)

get_target_property(sources carom_authoring SOURCES)
list(FILTER sources EXCLUDE REGEX /src/rooms/)
carom_compile_wasm(checks SOURCES ${sources} ${checks_api} OPTIONS -Os)
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/src/rooms/*.cpp)
carom_compile_wasm(rooms SOURCES ${sources} OPTIONS -Os)
carom_link_wasm(${CMAKE_CURRENT_BINARY_DIR}/checks.wasm OBJECTS casts core files rooms checks
    EXPORTS carom_last_error carom_free carom_level_parse carom_level_check carom_report_field
    carom_campaign_parse carom_campaign_field carom_campaign_set_level)

# No bundler loses a module, while each has its own way with other files.
function(embed wasm module)
    add_custom_command(OUTPUT ${module} DEPENDS ${wasm} embed.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DINPUT=${wasm} -DOUTPUT=${module} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
endfunction()
embed(${package}/carom.wasm ${package}/src/carom_wasm.js)
embed(${CMAKE_CURRENT_BINARY_DIR}/checks.wasm ${package}/src/checks_wasm.js)

add_custom_target(carom_wasm ALL DEPENDS ${package}/src/carom_wasm.js ${package}/src/checks_wasm.js)
add_dependencies(carom_wasm carom_generated_bindings)
set_target_properties(carom_wasm PROPERTIES PACKAGE_FOLDER ${package})
